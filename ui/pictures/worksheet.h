// A PDF to hand out: six mazes to an A4 page, and then their answers.
#pragma once

#include "formats/maze_file.h"
#include "pictures/figure.h"

namespace tempter {

inline constexpr Seconds usualTimeForAnswer{2};

struct Worksheet {
    QByteArray pdf;
    Count undecided = 0; // mazes whose answer is UNKNOWN
};

// None if it was told to give up.
std::optional<Worksheet> worksheetOf(std::span<const MazeEntry> entries, const QString& title, Seconds timeForAnswer,
                                     const Proceed& proceed);

} // namespace tempter
