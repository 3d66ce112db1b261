#include "exact/block_solver.h"

#include "exact/bounds/branch_and_cut.h"
#include "exact/bounds/remainders.h"
#include "exact/paths/probe.h"
#include "exact/sweep/sweep.h"

namespace tempter {

namespace {

// A block this small is swept in less time than it takes to set up anything else.
constexpr int fewEdges = 8;
// Some seconds. After a turn that long without a new path, there is little hope of another.
constexpr Work longTurn = 200'000'000;

// The first turn is about as long as building the block took, and each is three times the one before.
constexpr Work firstTurnPerEdge = 10;
constexpr Work growth = 3;
// Turns that each stage gets in a round. Those that prove get most, since nothing else can end a NO.
constexpr Work probeTurns = 2;
constexpr Work sweepTurns = 10;
constexpr Work boundTurns = 16;
// What the search for an order takes, for each vertex and each order in its beam.
constexpr Work orderWork = 25;

} // namespace

BlockSolver::BlockSolver(const Graph& graph)
    : graph_(graph),
      known_(graph, withPossibleRemainders(graph, LengthSet::between(graph.shortest(), colourBound(graph)))) {}

BlockSolver::~BlockSolver() = default;

const Faces& BlockSolver::faces() {
    if (!faces_)
        faces_ = std::make_unique<Faces>(graph_);
    return *faces_;
}

Detours& BlockSolver::detours() {
    if (!detours_)
        detours_ = std::make_unique<Detours>(graph_, faces(), known_);
    return *detours_;
}

void BlockSolver::shortenTurns() {
    turn_ = firstTurnPerEdge * std::max(graph_.edgeCount(), 2 * fewEdges);
}

bool BlockSolver::playRound(const LengthSet& wanted, const Limits& limits) {
    const int foundBefore = known_.found().size();
    canProve_ = false;
    for (const auto stage : {&BlockSolver::grow, &BlockSolver::probe, &BlockSolver::sweep, &BlockSolver::leap,
                             &BlockSolver::anneal, &BlockSolver::bound}) {
        const LengthSet open = known_.undecided(wanted);
        if (open.isEmpty() || limits.isOver())
            return true;
        (this->*stage)(open, limits);
    }
    const bool isHopeful = canProve_ || turn_ < longTurn || known_.found().size() > foundBefore;
    turn_ = std::min(growth * turn_, Budget::endless / 64);
    return isHopeful;
}

void BlockSolver::grow(const LengthSet& open, const Limits& limits) {
    if (graph_.edgeCount() <= fewEdges || open.last() <= std::max(grownTo_, known_.found().last()))
        return;
    faces(); // on the largest maze, this and the rest would together hold up a stop
    if (limits.isOver())
        return;
    Budget budget(limits);
    detours().grow(open.last(), budget);
    grownTo_ = budget.left() > 0 ? open.last() : 0;
}

void BlockSolver::probe(const LengthSet& open, const Limits& limits) {
    if (graph_.edgeCount() <= fewEdges || graph_.vertexCount() > mostProbedVertices ||
        open.last() < known_.found().last())
        return;
    Budget budget(limits, probeTurns * turn_);
    tempter::probe(graph_, open.last(), known_, chance_, budget);
}

void BlockSolver::sweep(const LengthSet& open, const Limits& limits) {
    if (sweepOver({open.first(), open.last()}, limits))
        return;
    // Short paths keep to a narrow part of the block, so a gap among them is within reach where the whole is not.
    for (const int gap : open.within(0, known_.found().last()).members())
        if (open.size() == 1 || (!known_.isFound(gap) && !sweepOver({gap, gap}, limits)))
            return;
}

bool BlockSolver::sweepOver(LengthSet::Run range, const Limits& limits) {
    Budget budget(limits, sweepTurns * turn_);
    const Prices prices = branchAndCut_ ? branchAndCut_->prices() : colourPrices(graph_);
    const EdgeMask usable = usableEdges(graph_, prices, range);
    if (!budget.spend(graph_.edgeCount() / 4))
        return false;
    const Work beam = std::clamp<Work>(turn_ / orderWork / graph_.vertexCount(), 1, widestBeam);
    const std::optional<SweepOrder> order = findOrder(graph_, usable, static_cast<int>(beam), budget);
    if (!order || !canFit(*order, limits.memory))
        return false;
    Stop stop = Stop::OutOfTime;
    constexpr double workPerState = 5;
    if (order->states * workPerState <= static_cast<double>(sweepTurns * turn_)) // else it would hardly get done
        if (const std::optional<Plan> plan = planSweep(graph_, usable, *order, prices, range, budget))
            stop = sweepLengths(*plan, known_, budget);
    canProve_ = canProve_ || stop != Stop::OutOfMemory;
    return stop == Stop::Done;
}

void BlockSolver::leap(const LengthSet& open, const Limits& limits) {
    if (open.last() < known_.found().last())
        return;
    Budget budget(limits, turn_);
    detours().leap(open.last(), budget);
}

// Some lengths have no path, so while there are others to try, none gets more than half of what is left.
void BlockSolver::anneal(const LengthSet& open, const Limits& limits) {
    LengthSet left = open;
    int aim = open.last();
    for (Work work = turn_; work > 0 && !limits.isOver();) {
        const bool hasGaps = left.first() < std::min(left.last(), known_.found().last());
        const Work share = hasGaps ? (work + 1) / 2 : work;
        Budget budget(limits, share);
        detours().anneal(aim, budget);
        work -= share - budget.left() + graph_.edgeCount();
        left = known_.undecided(left);
        const std::vector<int> gaps = left.within(0, known_.found().last()).members();
        if (gaps.empty())
            return;
        aim = gaps[chance_.below(static_cast<int>(gaps.size()))];
    }
}

void BlockSolver::bound(const LengthSet& open, const Limits& limits) {
    const Work edges = graph_.edgeCount();
    if (open.last() < known_.found().last() || edges > BranchAndCut::mostEdges)
        return;
    Budget budget(limits, boundTurns * turn_);
    if (budget.left() >= 20'000 + edges * edges / 2) { // about what its first solution takes
        if (!branchAndCut_)
            branchAndCut_ = std::make_unique<BranchAndCut>(graph_, faces(), known_);
        branchAndCut_->decide(open.last(), budget);
    }
    canProve_ = canProve_ || !branchAndCut_ || !branchAndCut_->isStuck();
}

} // namespace tempter
