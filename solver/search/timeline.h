// A search that is being watched: it keeps what the views need beyond the search's own state.
#pragma once

#include "search/moment.h"
#include "search/search.h"

namespace tempter {

class Timeline {
public:
    Timeline(Maze maze, const SearchSettings& settings);

    // Goes a short way towards the position, well under a millisecond's worth. True once there, or at the end.
    bool approach(Position target);
    Moment moment() const;

private:
    void step();

    Maze maze_;
    Search search_;
    Grid<Count> visits_;
    PerRule<std::optional<Finding>> startChecks_;
};

} // namespace tempter
