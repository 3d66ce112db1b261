// One run of a program on some cases, and what was wrong with it.
#pragma once

#include "check/cases.h"
#include "check/program.h"

namespace tempter {

enum class Flaw : std::uint8_t {
    WrongAnswer,
    BadLine, // neither YES nor NO
    TooFewAnswers,
    TooManyAnswers,
    EndlessOutput,
    Crash, // or an exit status other than 0
    TooSlow,
    IgnoresEnd, // only several runs can show this
};

struct Trial {
    Cases cases;
    QByteArray input;
    Execution run;
    QByteArrayList lines; // of the output, without the white space at their ends
    std::optional<Flaw> flaw;
    qsizetype at = 0; // the line to blame, for WrongAnswer and BadLine

    // Whether the output begins with the right answer to every case.
    bool hasEveryAnswer() const;
};

inline constexpr auto endOfInput = "0 0 0\n";

// Without the "0 0 0".
QByteArray judgeText(const Cases& cases);
// YES or NO, by the exact engine.
QByteArray rightAnswer(const Maze& maze);

Trial assess(Cases cases, QByteArray input, Execution run);

} // namespace tempter
