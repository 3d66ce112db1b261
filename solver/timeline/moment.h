// Everything that the views show of a search at one position. It is a value, so it can cross between threads, and it
// is the same however the position was reached.
#pragma once

#include "search/solve.h"
#include "timeline/evidence.h"
#include "timeline/tree.h"

namespace tempter {

struct Moment {
    Position position = 0;
    std::optional<Event> event; // none at position 0
    bool isLast = false;

    std::vector<Cell> walk;       // from S
    int tried = 0;                // of the neighbours of the walk's last cell
    bool isAtEnd = false;         // that cell is D, or no steps are left, so none will be tried
    std::vector<Position> branch; // when each cell of the walk was entered
    std::vector<Fold> folds;      // the finished children of those cells, by depth and then by time

    Grid<Count> visits;           // how often each cell has been entered; empty at position 0
    std::vector<Cell> strayMarks; // marked, though not on the walk; the teaching search leaves none
    Tally tally;
    Position previousEnter = 0; // the latest before this position, or 0
    Position previousCut = 0;

    PerRule<std::optional<Finding>> startChecks; // those made so far
    std::optional<Evidence> evidence; // for this event's check, or for one that failed at S and so settled it
    SearchAnswer answer;

    bool operator==(const Moment&) const = default;
};

// The directions that the search has yet to try from the walk's cell at this depth, in order.
std::span<const Move> untriedAt(const Moment& moment, int depth, const Order& order);

} // namespace tempter
