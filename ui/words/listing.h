// The search as source code, with just the rules that are on. The C++ and the Python are whole judge solutions.
//
// Each line of a file in resources/listings is "when|step|text". The line is listed if `when` is empty or any of its
// words holds: the name of a rule that is on, or "first" or "every" for the goal. `step` says which events light it.
#pragma once

#include "search/timeline/moment.h"

#include <QStringList>

namespace tempter::words {

struct ListedLine {
    QStringList when;
    QString step;
    QString text;
};

QList<ListedLine> readListing(const QString& name);
// Those of the lines with these steps that the event lights. `wasExplored` tells, for Back, that no early return led to
// it.
QList<int> linesOfStep(const QStringList& steps, const Event& event, const Maze& maze, bool wasExplored);

enum class Language : std::uint8_t { Pseudocode, Cpp, Python };

class Listing {
public:
    Listing(Language language, const SearchSettings& settings, Goal goal);

    QString text() const { return lines_.join(u'\n') + u'\n'; }
    // From 0. With no event, the head of walk().
    QList<int> linesFor(const Moment& moment, const Maze& maze) const;

private:
    QStringList lines_;
    QStringList steps_;
};

} // namespace tempter::words
