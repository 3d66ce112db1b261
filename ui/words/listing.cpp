#include "words/listing.h"

#include "words/phrases.h"

#include <QFile>

namespace tempter::words {
namespace {

QString orderIn(Language language, const Order& order) {
    QStringList parts;
    for (const Move move : order) {
        const Cell offset = neighbour({}, move);
        if (language == Language::Pseudocode)
            parts << direction(move);
        else
            parts << QString(language == Language::Cpp ? "{%1, %2}" : "(%1, %2)").arg(offset.row).arg(offset.column);
    }
    return parts.join(", ");
}

QString stepOf(const Moment& moment, const Maze& maze) {
    const Event& event = *moment.event;
    switch (event.kind) {
    case EventKind::Enter: return "enter";
    case EventKind::Pass:
    case EventKind::Cut: return QString::fromUtf8(nameOf(event.check->rule));
    case EventKind::DeadEnd:
    case EventKind::Found: return event.cell == maze.door() ? "door" : "steps";
    case EventKind::Blocked: return "try";
    case EventKind::Back: // after an early return, the search is back in the caller
        if (moment.folds.back().ending == Ending::Explored)
            return "back";
        return event.depth > 0 ? "try" : "end";
    case EventKind::Exhausted: return "end";
    }
    Q_UNREACHABLE();
}

} // namespace

Listing::Listing(Language language, const SearchSettings& settings, Goal goal) {
    constexpr std::array files{":/listings/pseudocode.txt", ":/listings/cpp.txt", ":/listings/python.txt"};
    QFile file(files[static_cast<int>(language)]);
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    const auto holds = [&](const QString& word) {
        const std::optional<Rule> rule = ruleNamed(word.toStdString());
        return rule ? settings.rules.contains(*rule) : word == (goal == Goal::FirstWalk ? u"first" : u"every");
    };
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
        const QString when = line.section(u'|', 0, 0);
        if (!when.isEmpty() && std::ranges::none_of(when.split(u' '), holds))
            continue;
        steps_ << line.section(u'|', 1, 1);
        lines_ << line.section(u'|', 2).replace("{order}", orderIn(language, settings.order));
    }
}

QList<int> Listing::linesFor(const Moment& moment, const Maze& maze) const {
    const QString step = moment.event ? stepOf(moment, maze) : "enter";
    QList<int> lines;
    for (int line = 0; line < steps_.size(); ++line)
        if (steps_[line] == step)
            lines << line;
    return lines;
}

} // namespace tempter::words
