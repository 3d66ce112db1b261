// A PDF to hand out: six mazes to an A4 page, and then their answers.
#pragma once

#include "formats/maze_file.h"
#include "pictures/proceed.h"

namespace tempter {

// The engine gets two seconds for each answer. None if it was told to give up.
std::optional<QByteArray> worksheetOf(std::span<const MazeEntry> entries, const QString& title, const Proceed& proceed);

} // namespace tempter
