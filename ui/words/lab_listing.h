// The bug lab's pseudocode: the right search or the mistaken one, with a sign on the lines in which they differ.
//
// The files are as in listing.h, but `when` holds mistakes by name. "+" lists a line only in the mistaken search, "-"
// lists it everywhere but there, and "=" lists it only while that mistake is on show.
#pragma once

#include "mistakes/flawed_solver.h"

#include <QStringList>

namespace tempter::words {

enum class Side : std::uint8_t { Right, Wrong };

class LabListing {
public:
    LabListing(Mistake mistake, Side side);

    QString text() const { return lines_.join(u'\n'); }
    const QList<int>& differingLines() const { return differing_; }
    // For the last of the events so far.
    QList<int> linesFor(std::span<const Glimpse> events, const Maze& maze) const;

private:
    QStringList lines_;
    QStringList steps_;
    QList<int> differing_;
};

} // namespace tempter::words
