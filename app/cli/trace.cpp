// tempter-cli trace: the search's events as JSON Lines.
#include "input.h"
#include "search/search.h"

namespace tempter::cli {
namespace {

// Written field by field, since QJsonObject would sort them and people read these lines. No value needs escaping.
QByteArray jsonOf(const Search& search) {
    constexpr std::array kinds{"enter", "pass", "cut", "dead-end", "blocked", "back", "found", "exhausted"};
    constexpr std::array obstacles{"", "wall", "edge", "walk"};
    constexpr std::array colours{"", "plain", "shaded"};
    const Event event = search.event();
    QByteArray line = "{\"n\":" + QByteArray::number(search.position());
    const auto add = [&](const char* key, const QByteArray& value) { line += ",\"" + QByteArray(key) + "\":" + value; };
    const auto addNumber = [&](const char* key, qint64 value) { add(key, QByteArray::number(value)); };
    const auto addText = [&](const char* key, std::string_view value) {
        add(key, '"' + QByteArrayView(value).toByteArray() + '"');
    };
    addText("event", kinds[static_cast<int>(event.kind)]);
    addNumber("row", event.cell.row + 1);
    addNumber("column", event.cell.column + 1);
    addNumber("depth", event.depth);
    addNumber("left", event.left);
    addNumber("entered", search.tally().entered);
    if (event.move)
        addText("move", lettersOf(std::array{*event.move}));
    if (event.obstacle)
        addText("obstacle", obstacles[static_cast<int>(*event.obstacle)]);
    if (event.check) {
        const Finding& finding = event.check->finding;
        addText("rule", nameOf(event.check->rule));
        add("needed", finding.needed == unreachable ? "null" : QByteArray::number(finding.needed));
        addNumber("available", finding.available);
        if (finding.counted != Counted::All)
            addText("colour", colours[static_cast<int>(finding.counted)]);
    }
    if (event.kind == EventKind::Found)
        addText("moves", lettersOf(search.moves()));
    return line + '}';
}

Status runTrace(const QCommandLineParser& arguments) {
    const LimitOptions limit = LimitOptions::from(arguments);
    const SearchOptions options = SearchOptions::from(arguments);
    const MazeEntry entry = Input(arguments).single();
    Search search(entry.maze, options.over(entry.details.settings),
                  arguments.isSet("all-walks") ? Goal::EveryWalk : Goal::FirstWalk);
    const Clock::time_point deadline = limit.startingAt(Clock::now()).deadline;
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
                                        LimitOptions::timeoutDeclared()};
    return {"trace", Text::tr("Print the events of one maze's search, a JSON object a line."),
            own + SearchOptions::declared() + Input::declared(), Operands::File, runTrace};
}

} // namespace tempter::cli
