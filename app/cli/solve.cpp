// tempter-cli solve: a verdict for each maze.
#include "input.h"
#include "search/answer.h"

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

QByteArray jsonOf(const Maze& maze, const Answer& answer, Seconds time) {
    QJsonObject object{{"verdict", QString::fromUtf8(nameOf(answer.verdict))},
                       {"steps", maze.steps()},
                       {"reason", QString::fromUtf8(reasonOf(answer))},
                       {"seconds", time.count()},
                       {"entered", qint64{answer.entered}}};
    if (answer.verdict == Verdict::Yes)
        object["moves"] = QString::fromStdString(lettersOf(answer.moves));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Status run(const QCommandLineParser& arguments) {
    const bool asJson = arguments.isSet("json");
    const TimeLimit limit = TimeLimit::from(arguments);
    const SearchOptions options = SearchOptions::from(arguments);
    const bool teaching = wantsTeachingSearch(arguments, options);
    Input input(arguments);
    if (teaching)
        input.useSettings(options);

    Status status = Status::Done;
    while (const std::optional<Maze> maze = input.next()) {
        const Clock::time_point began = Clock::now();
        const Clock::time_point deadline = limit.deadlineFrom(began);
        const Answer answer = teaching ? solve(*maze, input.settings(), deadline) : solveQuickly(*maze, deadline);
        const Seconds time = Clock::now() - began;
        print((asJson ? jsonOf(*maze, answer, time) : QByteArrayView(nameOf(answer.verdict)).toByteArray()) + '\n');
        if (answer.verdict == Verdict::Unknown)
            status = Status::Undecided;
    }
    return status;
}

} // namespace

Command solveCommand() {
    const QList<QCommandLineOption> own{
        {"json", Text::tr("Print a JSON object a line, with the walk or the reason.")},
        TimeLimit::declared(),
        {"engine",
         Text::tr("auto, the default, is the quickest way to a verdict; dfs is the search that the window shows, "
                  "and --rules or --order implies it."),
         "ENGINE", "auto"}};
    return {"solve", Text::tr("Print YES, NO or UNKNOWN for each maze: is there a walk of exactly T steps?"),
            own + SearchOptions::declared() + MazeOptions::declared(), true, run};
}

} // namespace tempter::cli
