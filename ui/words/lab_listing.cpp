#include "words/lab_listing.h"

#include "words/listing.h"

namespace tempter::words {

LabListing::LabListing(Mistake mistake, Side side) {
    const QString name = QString::fromUtf8(nameOf(mistake));
    const bool isWrong = side == Side::Wrong;
    for (const ListedLine& line : readListing(isWrong && mistake == Mistake::Shortest ? "shortest" : "mistakes")) {
        const auto isForOther = [&](const QString& word) { return !word.startsWith(u'-') && word.mid(1) != name; };
        if (std::ranges::any_of(line.when, isForOther) || line.when.contains((isWrong ? u'-' : u'+') + name))
            continue;
        const bool differs = line.when.contains((isWrong ? u'+' : u'-') + name);
        if (differs)
            differing_ << static_cast<int>(lines_.size());
        const QString sign = isWrong ? "× " : "√ ";
        lines_ << (differs ? sign : "  ") + line.text;
        steps_ << line.step;
    }
}

QList<int> LabListing::linesFor(std::span<const Glimpse> events, const Maze& maze) const {
    if (events.empty())
        return {};
    const EventKind before = events.size() > 1 ? events.rbegin()[1].event.kind : EventKind::Enter;
    return linesOfStep(steps_, events.back().event, maze, before != EventKind::DeadEnd && before != EventKind::Cut);
}

} // namespace tempter::words
