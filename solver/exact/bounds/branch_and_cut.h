// Lowers the bound on the longest path until it meets a path. The paths are divided into cases by assumptions, each
// case has a bound that the relaxation has proved, and no path is longer than the highest bound of a case still open.
#pragma once

#include "exact/bounds/relaxation.h"
#include "exact/graph/known_paths.h"
#include "exact/paths/worm.h"

namespace tempter {

class BranchAndCut {
public:
    // On a larger block it examines too few cases to close a gap that the dive leaves.
    static constexpr int mostEdges = 6000;
    // With Clp's share, and before it has any cases.
    static std::size_t bytesFor(const Graph& graph) { return 2000 * graph.edges.size(); }

    // The inequalities give it a start.
    BranchAndCut(const Graph& graph, KnownPaths& known, std::vector<Inequality> inequalities = {});

    std::size_t bytes() const { return bytesFor(graph_) + bytes_; }
    // Carries on until each wanted length is ruled out, or a path at least that long is known.
    void decide(const LengthSet& wanted, Budget& budget);
    // Whether it cannot go on, because Clp broke down or the open cases fill the memory.
    bool isStuck() const { return isStuck_; }
    // The lowest bound proved without assumptions, so for all paths.
    const Prices& prices() const { return prices_; }

private:
    struct Case {
        int bound = 0;
        Prices::Amount total = 0; // of its latest prices
        std::vector<Assumption> assumptions;
        int idleRounds = 0; // of inequalities that hardly lowered the total

        // The highest bound first, and among equals the deepest, which is the nearest to a path.
        bool operator<(const Case& other) const {
            return std::pair(bound, assumptions.size()) < std::pair(other.bound, other.assumptions.size());
        }
    };

    void open(Case next);
    void examine(Case current, Budget& budget);
    void tighten(Case& current);
    void keepJoined(Budget& budget);
    std::optional<Assumption> mostDoubtful() const;

    const Graph& graph_;
    KnownPaths& known_;
    Relaxation relaxation_;
    Prices prices_;
    Worm worm_;
    std::vector<Case> cases_; // a heap
    std::size_t bytes_ = 0;   // that they take
    bool isStuck_ = false;
};

} // namespace tempter
