// Closes in on the longest path of a large block from both sides. The rough relaxation proves the bound. A copy of it
// is pushed towards whole numbers, rounded off and joined up, which lands on paths within a few steps of that bound.
#pragma once

#include "exact/bounds/rough_relaxation.h"
#include "exact/graph/faces.h"
#include "exact/graph/known_paths.h"
#include "exact/paths/worm.h"

namespace tempter {

class Dive {
public:
    // Beyond this, one search for inequalities would hold up a stop.
    static constexpr int mostEdges = 200'000;
    // Between pieces of work, so without the matrix of odd slacks.
    static std::size_t bytesFor(const Graph& graph);

    Dive(const Graph& graph, const Faces& faces, KnownPaths& known);

    // Does the next piece of work towards a path of that length, or a bound below it.
    void advance(int aim, Budget& budget);
    int landings() const { return landings_; }
    bool hasFoundPaths() const { return hasFoundPaths_; }
    // Since it last found a longer path or a tighter bound.
    int idleLandings() const { return idleLandings_; }
    // The lowest bound that it has proved, and the inequalities that had a part in its latest.
    const Prices& prices() const { return prices_; }
    std::vector<Inequality> inequalities() const { return relaxation_.inequalities(); }

private:
    void tightenBound(Budget& budget);
    void push(Budget& budget);
    void land(int aim, Budget& budget);

    const Graph& graph_;
    const Faces& faces_;
    KnownPaths& known_;
    std::vector<float> lengths_; // by edge
    RoughRelaxation relaxation_;
    RoughRelaxation pushed_;
    Prices prices_;
    Prices::Amount totalAtLanding_ = 0;
    Worm worm_;
    Chance chance_;
    int boundRounds_ = 0;
    int boundRoundsDue_;
    int pushes_ = 0; // since the last landing
    int landings_ = 0;
    int idleLandings_ = 0;
    bool hasFoundPaths_ = false;
};

} // namespace tempter
