#include "words/check_words.h"

#include "exact/decide.h"
#include "words/answer_words.h"
#include "words/errors.h"
#include "words/mistake_words.h"
#include "words/phrases.h"
#include "words/rule_words.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <csignal>

namespace tempter::words {
namespace {

struct Checks {
    Q_DECLARE_TR_FUNCTIONS(Checks)
};

QString seconds(Seconds time) {
    return Checks::tr("%1 s").arg(time.count(), 0, 'g', 3);
}

QString mazeInBrief(const Maze& maze) {
    return Checks::tr("the %1 maze with T = %2").arg(size(maze.size()), number(maze.steps()));
}

QString inputInBrief(const Trial& trial) {
    return trial.cases.size() == 1 ? mazeInBrief(trial.cases.front())
                                   : Checks::tr("a run of %1 cases").arg(number(std::ssize(trial.cases)));
}

QString whyRight(const Maze& maze) {
    const Answer answer = decide(maze);
    if (answer.reason == Reason::Found)
        return routeFromStart(answer.moves);
    return whyNoWalk(decideLengths(maze, false).spectrum, maze.steps());
}

QString leftOver() {
    return Checks::tr("It goes wrong only after other cases, so something is left over from one case to the next, such "
                      "as the grid, the marks, a flag or a count.");
}

QStringList wrongAnswer(const CheckReport& report) {
    const Trial& trial = *report.failure;
    const Maze& maze = trial.cases[trial.at];
    QStringList lines{Checks::tr("On %1, your program prints %2, and the right answer is %3. %4")
                          .arg(trial.cases.size() == 1
                                   ? mazeInBrief(maze)
                                   : Checks::tr("case %1, %2").arg(number(trial.at + 1), mazeInBrief(maze)),
                               trial.lines[trial.at], rightAnswer(maze), whyRight(maze))};
    if (trial.cases.size() > 1)
        lines << leftOver();
    if (report.mistake) {
        const MistakeWords mistake = wordsFor(*report.mistake);
        lines << Checks::tr("Its answers match a classic mistake: “%1”. %2").arg(mistake.name, mistake.what)
              << Checks::tr("To mend it: %1").arg(mistake.cure);
    } else if (trial.cases.size() == 1) {
        lines << (trial.lines.front() == "YES"
                      ? Checks::tr(
                            "Its answers match no one classic mistake. It finds a walk that is not there, so look for "
                            "a step outside the maze, a cell that is entered twice, or a maze that is misread.")
                      : Checks::tr(
                            "Its answers match no one classic mistake. It misses a walk, so look for a bounds check or "
                            "a pruning test that is too strict, a mark that stays, or a maze that is misread."));
    }
    return lines;
}

QString badLine(const Trial& trial) {
    const QString line = QString::fromUtf8(trial.lines[trial.at]);
    return (line.isEmpty() ? Checks::tr("Line %1 of the output is empty.").arg(number(trial.at + 1))
                           : Checks::tr("Line %1 of the output is “%2”.").arg(number(trial.at + 1), excerpt(line)));
}

QStringList crash(const Trial& trial) {
    const Execution& run = trial.run;
    const QString where = inputInBrief(trial);
    QStringList lines;
    if (run.end == Execution::End::Exited)
        lines
            << Checks::tr("On %1, your program ends with exit status %2. A judge wants 0.").arg(where).arg(run.status);
    else if (run.status == SIGSEGV)
        lines << Checks::tr("On %1, your program crashes with a segmentation fault. Look for an index outside an "
                            "array, or a recursion without end.")
                     .arg(where);
    else
        lines << Checks::tr("On %1, your program crashes, with signal %2.").arg(where).arg(run.status);
    if (trial.cases.size() > 1)
        lines << leftOver();
    if (trial.hasEveryAnswer())
        lines << Checks::tr("It had answered every case by then, so look at what it does at “0 0 0” and after.");
    if (const QString last = QString::fromUtf8(run.errors).trimmed().section(u'\n', -1); !last.isEmpty())
        lines << Checks::tr("Its last message: %1").arg(excerpt(last, 200));
    return lines;
}

QString remedy(const Cost& cost) {
    if (!cost.rule)
        return Checks::tr("A plain search enters only %1 here. Look for a loop that never ends, or a wait for more "
                          "input.")
            .arg(cells(cost.unpruned));
    const RuleWords rule = wordsFor(*cost.rule);
    return Checks::tr("With no pruning, a search enters %1 here. With the rule “%2” it enters %3. %4")
        .arg(cells(cost.unpruned), rule.name, number(cost.pruned), rule.why);
}

std::pair<QString, QStringList> failure(const CheckReport& report) {
    const Trial& trial = *report.failure;
    const QString oneALine =
        Checks::tr("A judge wants one line for each case, YES or NO in capitals, and nothing else.");
    const QString tally = Checks::tr("Cases given: %1. Answers printed: %2.")
                              .arg(number(std::ssize(trial.cases)), number(trial.lines.size()));
    const QString format = Checks::tr("Wrong output format");
    switch (*trial.flaw) {
    case Flaw::WrongAnswer: return {Checks::tr("Wrong answer"), wrongAnswer(report)};
    case Flaw::BadLine: return {format, {badLine(trial), oneALine}};
    case Flaw::TooFewAnswers:
        return {format,
                {tally, Checks::tr("Read cases until “0 0 0”, from standard input and not from a file. Mind that "
                                   "scanf(\"%c\") and getchar() read the end of a line as if it were a cell.")}};
    case Flaw::TooManyAnswers: return {format, {tally, oneALine}};
    case Flaw::EndlessOutput:
        return {Checks::tr("Output without end"),
                {Checks::tr("On %1, your program was stopped after printing %2 MB.")
                     .arg(inputInBrief(trial), number(Execution::mostOutput >> 20)),
                 oneALine}};
    case Flaw::Crash: return {Checks::tr("Crash"), crash(trial)};
    case Flaw::TooSlow:
        return {
            Checks::tr("Too slow"),
            {Checks::tr("On %1, your program was stopped after %2.").arg(inputInBrief(trial), seconds(report.limit)),
             report.cost ? remedy(*report.cost) : leftOver()}};
    case Flaw::IgnoresEnd:
        return {Checks::tr("It ignores “0 0 0”"),
                {Checks::tr("The line “0 0 0” ends the input and is not a case. Your program does not stop there."),
                 Checks::tr("Leave the loop, and print nothing more, when the number of rows is 0.")}};
    }
    Q_UNREACHABLE();
}

QStringList warnings(const CheckReport& report) {
    QStringList lines;
    if (report.tripsOnTrailingSpaces)
        lines << Checks::tr("Warning: it fails when lines end in a space.");
    if (report.tripsOnCrLf)
        lines << Checks::tr("Warning: it fails when lines end in CRLF, as on Windows.");
    if (!lines.isEmpty())
        lines << Checks::tr("A judge's input can be like that. Read a whole row with scanf(\"%s\") or cin, not one "
                            "character at a time with scanf(\"%c\") or getchar().");
    if (const std::optional<Dawdling>& slow = report.dawdling)
        lines << Checks::tr("Warning: it took %1 on %2, and the judge allows 1 s for all its cases together.")
                     .arg(seconds(std::chrono::round<std::chrono::milliseconds>(slow->time)), mazeInBrief(slow->maze))
              << remedy(slow->cost);
    return lines;
}

} // namespace

Caption describe(const CheckReport& report) {
    QString title = Checks::tr("Passed");
    QStringList lines;
    if (report.failure) {
        std::tie(title, lines) = failure(report);
    } else {
        lines = warnings(report);
        if (!lines.isEmpty())
            title = report.dawdling ? Checks::tr("Passed, but probably too slow for the judge")
                                    : Checks::tr("Passed, with a warning");
        lines.prepend((report.isPartial ? Checks::tr("Your program answered %1 cases rightly. The rest were left out, "
                                                     "because it takes long over each.")
                                        : Checks::tr("Your program answered all %1 cases rightly."))
                          .arg(number(report.passed)));
    }
    if (report.ownMaze)
        lines << Checks::tr(
                     "The first failure was on maze %1 of your file; this input is the smallest that still fails.")
                     .arg(number(*report.ownMaze + 1));
    if (report.ownLeftOut > 0)
        lines << Checks::tr("Left out of your file: %1 without S or D, or outside the judge's limits (%2 to %3 rows "
                            "and columns, T from 1 to %4).")
                     .arg(mazes(report.ownLeftOut), number(judgeLeastSide), number(judgeMostSide),
                          number(judgeMostSteps));
    return {report.failure ? Tone::Cut : Tone::Pass, title, lines.join(u'\n')};
}

QString describe(const NotStarted& refusal, const QString& program) {
    const QFileInfo file(program);
    if (refusal.cause == NotStarted::Cause::Missing)
        return Checks::tr("There is no program “%1”.").arg(program);
    if (file.suffix() == "py")
        return Checks::tr("“%1” is a Python script. Give python3 as the program, and the script as its argument.")
            .arg(file.fileName());
    if (QStringList{"c", "cc", "cpp", "cxx"}.contains(file.suffix()))
        return Checks::tr("“%1” is source code. Compile it, as with “g++ -O2 %1 -o solution”, and give the program "
                          "that this makes.")
            .arg(file.fileName());
    return refusal.cause == NotStarted::Cause::Refused
               ? Checks::tr("“%1” could not be started: %2").arg(program, refusal.reason)
               : Checks::tr("“%1” is not a program that may be run.").arg(program);
}

} // namespace tempter::words
