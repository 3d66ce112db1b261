// A search that is being watched: it keeps what the views need beyond the search's own state, and can be put back to
// a checkpoint.
#pragma once

#include "search/search.h"
#include "search/timeline/frozen_array.h"
#include "search/timeline/moment.h"
#include "search/timeline/request.h"

namespace tempter {

class Recording {
    // The small part of its own state.
    struct Notes {
        Position previousEnter = 0;
        Position previousCut = 0;
        PerRule<std::optional<Finding>> startChecks;
    };

public:
    struct Checkpoint {
        Search::Status status;
        Notes notes;
        FrozenArray<Search::Frame> stack;
        FrozenArray<OpenNode> branch;
        FrozenArray<Fold> folds;
        FrozenArray<Count> visits;
    };

    Recording(Maze maze, const SearchSettings& settings, Goal goal);

    const Search& search() const { return search_; }
    EventKind step();
    Moment moment() const;
    // Those of the walk's last cell that are finished.
    std::vector<Fold> children() const;
    // When each cell of the first walk was entered; null until that walk has been met.
    const SharedPositions& firstWalkPositions() const { return firstWalkPositions_; }

    Checkpoint save(const Checkpoint* earlier, std::pmr::memory_resource* memory) const;
    void restore(const Checkpoint& checkpoint);

private:
    void fold(EventKind before, Spot spot);
    std::optional<Evidence> evidence() const;
    std::vector<Position> branchPositions() const;

    Maze maze_;
    Search search_;
    Notes notes_;
    std::vector<OpenNode> branch_;
    std::vector<Fold> folds_;
    std::vector<Count> visits_; // by spot
    Answer firstWalk_;          // once met; the same in every replay, so no checkpoint holds it
    SharedPositions firstWalkPositions_;
};

} // namespace tempter
