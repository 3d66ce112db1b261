// Everything that the views show of a search at one position. It is a value, so it can cross between threads.
#pragma once

#include "search/answer.h"

namespace tempter {

struct Moment {
    Position position = 0;
    std::optional<Event> event; // none at position 0
    std::vector<Cell> walk;     // from S
    Grid<Count> visits;         // how often each cell has been entered; empty at position 0
    Tally tally;
    PerRule<std::optional<Finding>> startChecks; // those made so far
    Answer answer;

    bool operator==(const Moment&) const = default;
    bool isLast() const { return answer.verdict != Verdict::Unknown; }
};

} // namespace tempter
