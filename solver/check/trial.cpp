#include "check/trial.h"

#include "exact/decide.h"
#include "formats/maze_file.h"

namespace tempter {
namespace {

QByteArrayList linesOf(const Execution& run) {
    QByteArrayList lines = run.output.split('\n');
    if (run.end != Execution::End::Exited)
        lines.removeLast(); // it may have been cut short
    for (QByteArray& line : lines)
        while (line.endsWith(' ') || line.endsWith('\t') || line.endsWith('\r'))
            line.chop(1);
    while (!lines.isEmpty() && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

bool isAnswer(const QByteArray& line) {
    return line == "YES" || line == "NO";
}

// The index of the first wrong line, or of the place where the lines or the cases run out.
qsizetype firstWrong(const Trial& trial) {
    return std::ranges::mismatch(trial.lines, trial.cases, {}, {}, rightAnswer).in1 - trial.lines.begin();
}

// The most telling flaw comes first: a missing answer, say, would make the later ones look wrong.
std::optional<Flaw> flawOf(const Trial& trial, bool hasBadLine) {
    const Execution& run = trial.run;
    const qsizetype surplus = trial.lines.size() - std::ssize(trial.cases);
    if (run.end == Execution::End::Flooded)
        return Flaw::EndlessOutput;
    if (surplus > 0 && !hasBadLine)
        return Flaw::TooManyAnswers;
    if (run.end == Execution::End::TimedOut)
        return Flaw::TooSlow;
    if (run.end == Execution::End::Crashed || run.status != 0)
        return Flaw::Crash;
    if (hasBadLine)
        return Flaw::BadLine;
    if (surplus < 0)
        return Flaw::TooFewAnswers;
    return trial.at < trial.lines.size() ? std::optional(Flaw::WrongAnswer) : std::nullopt;
}

} // namespace

bool Trial::hasEveryAnswer() const {
    return firstWrong(*this) == std::ssize(cases);
}

QByteArray judgeText(const Cases& cases) {
    QByteArray text;
    for (const Maze& maze : cases)
        text += judgeText(maze);
    return text;
}

QByteArray rightAnswer(const Maze& maze) {
    return QByteArrayView(nameOf(decide(maze).verdict())).toByteArray();
}

Trial assess(Cases cases, QByteArray input, Execution run) {
    Trial trial{std::move(cases), std::move(input), std::move(run)};
    trial.lines = linesOf(trial.run);
    const auto bad = std::ranges::find_if_not(trial.lines, isAnswer);
    const bool hasBadLine = bad != trial.lines.end();
    trial.at = hasBadLine ? bad - trial.lines.begin() : firstWrong(trial);
    trial.flaw = flawOf(trial, hasBadLine);
    return trial;
}

} // namespace tempter
