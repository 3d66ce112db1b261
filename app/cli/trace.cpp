// tempter-cli trace: the search's events as JSON Lines.
#include "input.h"
#include "search/search.h"

#include <QJsonDocument>

namespace tempter::cli {
namespace {

QByteArray jsonOf(const Search& search) {
    constexpr std::array kinds{"enter", "pass", "cut", "dead-end", "blocked", "back", "found", "exhausted"};
    constexpr std::array obstacles{"", "wall", "edge", "walk"};
    constexpr std::array colours{"", "plain", "shaded"};
    const Event event = search.event();
    QJsonObject object{{"n", qint64{search.position()}},
                       {"event", kinds[static_cast<int>(event.kind)]},
                       {"row", event.cell.row + 1},
                       {"column", event.cell.column + 1},
                       {"depth", event.depth},
                       {"left", event.left},
                       {"entered", qint64{search.tally().entered}}};
    if (event.move)
        object["move"] = QString(QChar(letterOf(*event.move)));
    if (event.obstacle)
        object["obstacle"] = obstacles[static_cast<int>(*event.obstacle)];
    if (event.check) {
        const Finding& finding = event.check->finding;
        object["rule"] = QString::fromUtf8(nameOf(event.check->rule));
        object["needed"] = finding.needed == unreachable ? QJsonValue() : finding.needed;
        object["available"] = finding.available;
        if (finding.counted != Counted::All)
            object["colour"] = colours[static_cast<int>(finding.counted)];
    }
    if (event.kind == EventKind::Found)
        object["moves"] = QString::fromStdString(lettersOf(search.moves()));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Status run(const QCommandLineParser& arguments) {
    const TimeLimit limit = TimeLimit::from(arguments);
    const SearchOptions options = SearchOptions::from(arguments);
    const MazeEntry entry = Input(arguments).single();
    Search search(entry.maze, options.over(entry.details.settings),
                  arguments.isSet("all-walks") ? Goal::EveryWalk : Goal::FirstWalk);
    const Clock::time_point deadline = limit.deadlineFrom(Clock::now());
    while (!search.isFinished() && Clock::now() < deadline) {
        constexpr Count workBetweenWrites = 1024;
        QByteArray lines;
        for (const Count until = search.work() + workBetweenWrites; !search.isFinished() && search.work() < until;) {
            search.step();
            lines += jsonOf(search) + '\n';
        }
        print(lines);
    }
    if (search.isFinished())
        return Status::Done;
    tell(Text::tr("out of time: the trace stops at event %1, before the search has ended").arg(search.position()));
    return Status::Undecided;
}

} // namespace

Command traceCommand() {
    const QList<QCommandLineOption> own{{"all-walks", Text::tr("Carry on past the first walk.")},
                                        TimeLimit::declared()};
    return {"trace", Text::tr("Print the events of one maze's search, a JSON object a line."),
            own + SearchOptions::declared() + MazeOptions::declared(), true, run};
}

} // namespace tempter::cli
