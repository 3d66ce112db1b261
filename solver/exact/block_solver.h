// Lets the stages take turns on one block. No stage is best on every block, and none can tell beforehand, so each
// round gives them all a turn and the next round gives longer ones. Nothing here can change a verdict, only its time.
#pragma once

#include "exact/graph/prices.h"
#include "exact/paths/detours.h"

#include <memory>

namespace tempter {

class BranchAndCut;
class Dive;

class BlockSolver {
public:
    explicit BlockSolver(const Graph& graph);
    ~BlockSolver();

    KnownPaths& known() { return known_; }
    const KnownPaths& known() const { return known_; }

    // The memory that it holds between rounds.
    std::size_t bytes() const;

    // Before the first round on a new question, which may be an easy one.
    void shortenTurns();
    // One round on those lengths. False once more rounds are no use, because no proof fits in the memory and the
    // search for paths has stopped finding any.
    bool playRound(const LengthSet& wanted, const Limits& limits);

private:
    // Each stage takes the lengths that are wanted and undecided, of which there are some.
    void grow(const LengthSet& open, const Limits& limits);
    void probe(const LengthSet& open, const Limits& limits);
    void sweep(const LengthSet& open, const Limits& limits);
    void fill(const LengthSet& open, const Limits& limits);
    void leap(const LengthSet& open, const Limits& limits);
    void anneal(const LengthSet& open, const Limits& limits);
    void dive(const LengthSet& open, const Limits& limits);
    void bound(const LengthSet& open, const Limits& limits);

    bool sweepOver(LengthSet::Run range, const Limits& limits);
    // Whether the dive has found paths, after which the other ways of lengthening one hardly can.
    bool hasLanded() const;
    Prices lowestPrices() const;
    const Faces& faces();
    Detours& detours();

    const Graph& graph_;
    KnownPaths known_;
    Work turn_ = 0;
    int grownTo_ = 0;
    bool canProve_ = true; // as far as the latest round could tell
    Chance chance_;
    // Most blocks are small, and never need these.
    std::unique_ptr<Faces> faces_;
    std::unique_ptr<Detours> detours_;
    std::unique_ptr<Dive> dive_;
    Work diveCredit_ = 0; // it finishes the piece in hand, and takes that off its next turn
    std::unique_ptr<BranchAndCut> branchAndCut_;
};

} // namespace tempter
