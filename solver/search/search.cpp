#include "search/search.h"

#include "search/rules/rules.h"

namespace tempter {

Search::Search(const Maze& maze, const SearchSettings& settings)
    : board_(maze), steps_(maze.steps()), order_(settings.order) {
    for (const RuleEntry& entry : ruleTable) {
        if (!settings.rules.contains(entry.rule))
            continue;
        startRules_.push_back(entry.rule);
        if (entry.when == When::AtEveryCell)
            laterRules_.push_back(entry.rule);
    }
}

EventKind Search::step() {
    ++position_;
    return latest_ = advance();
}

// Flattened, the compiler can jump from each event straight to the code of the next.
[[gnu::flatten]] void Search::run(Count events) {
    for (; events > 0 && !isFinished(); --events)
        step();
}

EventKind Search::advance() {
    assert(!isFinished());
    if (phase_ == Phase::Explore)
        return explore();
    if (phase_ == Phase::Judge)
        return judge();
    if (phase_ == Phase::Retreat)
        return back();
    if (phase_ == Phase::Begin)
        return enter(board_.start());
    phase_ = Phase::Finished;
    return EventKind::Exhausted;
}

EventKind Search::enter(Spot spot) {
    board_[spot] = Ground::Walk;
    stack_.push_back({spot, 0});
    ++tally_.entered;
    phase_ = Phase::Judge;
    return EventKind::Enter;
}

// Decides whether the walk may go on from the cell that it has just entered.
EventKind Search::judge() {
    const Spot here = stack_.back().spot;
    const int left = steps_ - depth();
    if (here == board_.door() && left == 0) {
        phase_ = Phase::Finished;
        return EventKind::Found;
    }
    if (here == board_.door() || left == 0) {
        ++tally_.deadEnds;
        phase_ = Phase::Retreat;
        return EventKind::DeadEnd;
    }

    const bool atStart = depth() == 0;
    for (const Rule rule : atStart ? std::span(startRules_).subspan(startRulesPassed_) : laterRules_) {
        latestCheck_ = {rule, entryOf(rule).check({board_, here, left})};
        if (!latestCheck_.finding.holds) {
            ++tally_.cuts[rule];
            phase_ = Phase::Retreat;
            return EventKind::Cut;
        }
        if (atStart) { // here a rule that passes is an event too, so that a learner sees each check
            ++startRulesPassed_;
            return EventKind::Pass;
        }
    }
    phase_ = Phase::Explore;
    return explore();
}

// Tries the next neighbour, or backs out when none is left.
EventKind Search::explore() {
    Frame& frame = stack_.back();
    if (frame.tried == std::ssize(order_))
        return back();
    const Spot next = board_.neighbour(frame.spot, order_[frame.tried++]);
    return board_[next] == Ground::Free ? enter(next) : EventKind::Blocked;
}

EventKind Search::back() {
    board_[stack_.back().spot] = Ground::Free;
    stack_.pop_back();
    phase_ = stack_.empty() ? Phase::GiveUp : Phase::Explore;
    return EventKind::Back;
}

std::vector<Move> Search::moves() const {
    std::vector<Move> moves;
    moves.reserve(stack_.size());
    for (int i = 0; i < depth(); ++i)
        moves.push_back(lastMoveOf(stack_[i]));
    return moves;
}

// The details are worked out here, from the stack, so that a search that nobody watches does not pay for them.
Event Search::event() const {
    assert(position_ > 0);
    if (stack_.empty())
        return {.kind = latest_, .cell = board_.cellAt(board_.start()), .left = steps_};

    const Frame& top = stack_.back();
    Event event{.kind = latest_, .cell = board_.cellAt(top.spot), .depth = depth()};
    if (latest_ == EventKind::Enter && depth() > 0) {
        event.move = lastMoveOf(stack_[depth() - 1]);
    } else if (latest_ == EventKind::Pass || latest_ == EventKind::Cut) {
        event.check = latestCheck_;
    } else if (latest_ == EventKind::Blocked) {
        event.move = lastMoveOf(top);
        event.obstacle = board_[board_.neighbour(top.spot, *event.move)];
    } else if (latest_ == EventKind::Back) {
        event.move = lastMoveOf(top);
        event.cell = neighbour(event.cell, *event.move);
        ++event.depth;
    }
    event.left = steps_ - event.depth;
    return event;
}

} // namespace tempter
