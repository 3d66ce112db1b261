// tempter-cli solve: a verdict for each maze.
#include "batch.h"
#include "exact/decide.h"
#include "search/answer.h"
#include "words/answer_words.h"

#include <QJsonDocument>

namespace tempter::cli {
namespace {

bool wantsTeachingSearch(const QCommandLineParser& arguments, const SearchOptions& options) {
    const QString engine = arguments.value("engine");
    if (engine != "auto" && engine != "dfs")
        throw usageFailure(Text::tr("--engine takes auto or dfs, not \"%1\"").arg(engine));
    return engine == "dfs" || options.rules || options.order;
}

std::string_view reasonOf(const Answer& answer) {
    switch (answer.verdict) {
    case Verdict::Yes: return "found";
    case Verdict::No: return answer.startCut ? nameOf(*answer.startCut) : "exhausted";
    case Verdict::Unknown: return "timeout";
    }
    Q_UNREACHABLE();
}

std::string_view nameOf(Reason reason) {
    switch (reason) {
    case Reason::Found: return "found";
    case Reason::NoWay: return "no-way";
    case Reason::Parity: return "parity";
    case Reason::TooShort: return "too-short";
    case Reason::TooLong: return "too-long";
    case Reason::Exhausted: return "exhausted";
    case Reason::OutOfTime: return "timeout";
    case Reason::OutOfMemory: return "memory";
    }
    Q_UNREACHABLE();
}

// From either engine.
struct Result {
    Verdict verdict;
    std::string_view reason;
    std::vector<Move> moves;
    std::optional<Count> entered;
};

Result searchFor(const Maze& maze, const SearchSettings& settings, const Limits& limits) {
    Answer answer = solve(maze, settings, limits.deadline);
    return {answer.verdict, reasonOf(answer), std::move(answer.moves), answer.entered};
}

Result decideExactly(const Maze& maze, const Limits& limits, const Batch::Progress& progress) {
    const auto observer = [&](const Spectrum& spectrum) { progress(words::progressOf(spectrum)); };
    Decision decision = decide(maze, limits, progress ? observer : SpectrumObserver());
    return {verdictOf(decision.reason), nameOf(decision.reason), std::move(decision.moves)};
}

QByteArray jsonOf(const Maze& maze, const Result& result, Seconds time) {
    QJsonObject object{{"verdict", QString::fromUtf8(nameOf(result.verdict))},
                       {"steps", maze.steps()},
                       {"reason", QString::fromUtf8(result.reason)},
                       {"seconds", time.count()}};
    if (result.entered)
        object["entered"] = qint64{*result.entered};
    if (result.verdict == Verdict::Yes)
        object["moves"] = QString::fromStdString(lettersOf(result.moves));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Status runSolve(const QCommandLineParser& arguments) {
    const bool asJson = arguments.isSet("json");
    const LimitOptions limitOptions = LimitOptions::from(arguments);
    const SearchOptions options = SearchOptions::from(arguments);
    const bool teaching = wantsTeachingSearch(arguments, options);
    Input input(arguments);
    if (teaching)
        input.useSettings(options);

    Batch batch(arguments);
    while (std::optional<Maze> next = input.next()) {
        const bool isQuick = !teaching && isJudgeSized(*next);
        const std::optional<SearchSettings> settings = teaching ? std::optional(input.settings()) : std::nullopt;
        batch.add(
            [&, settings, maze = *std::move(next)](const Batch::Progress& progress) {
                const Clock::time_point began = Clock::now();
                const Limits limits = limitOptions.startingAt(began);
                const Result result =
                    settings ? searchFor(maze, *settings, limits) : decideExactly(maze, limits, progress);
                const Seconds time = Clock::now() - began;
                return Batch::Line{asJson ? jsonOf(maze, result, time)
                                          : QByteArrayView(nameOf(result.verdict)).toByteArray(),
                                   result.verdict != Verdict::Unknown};
            },
            isQuick);
    }
    return batch.finish();
}

} // namespace

Command solveCommand() {
    const QList<QCommandLineOption> own{
        {"json", Text::tr("Print a JSON object a line, with the walk or the reason.")},
        Batch::declared(),
        {"engine",
         Text::tr("auto, the default, is the fast exact engine; dfs is the search that the window shows, "
                  "and --rules or --order implies it."),
         "ENGINE", "auto"}};
    return {"solve", Text::tr("Print YES, NO or UNKNOWN for each maze: is there a walk of exactly T steps?"),
            own + LimitOptions::declared() + SearchOptions::declared() + Input::declared(), Operands::File, runSolve};
}

} // namespace tempter::cli
