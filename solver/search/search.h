// The teaching search: depth-first, with an explicit stack, one event a call. It is the recursion
//
//     walk(cell, left):
//         if cell is D: return left == 0          found, or a dead end
//         if left == 0: return false              a dead end
//         if a rule fails: return false           a cut
//         for next in order:
//             if next is free and walk(next, left - 1): return true
//         return false                            back
//
// turned inside out, so that it can stop after any event and a walk can be a million cells long.
#pragma once

#include "search/event.h"
#include "search/settings.h"

namespace tempter {

class Search {
public:
    // One call of walk().
    struct Frame {
        Spot spot;
        int tried; // how many of its neighbours the loop has looked at
    };

    // The maze must be complete.
    Search(const Maze& maze, const SearchSettings& settings);

    // Makes the next event happen. The search must not be finished.
    EventKind step();
    // Steps until the search is finished or has made this many more events.
    void run(Count events);

    bool isFinished() const { return phase_ == Phase::Finished; }
    Position position() const { return position_; }
    const Tally& tally() const { return tally_; }
    const Board& board() const { return board_; }
    // The walk so far, from S.
    std::span<const Frame> stack() const { return stack_; }
    std::vector<Move> moves() const;
    // The latest event in full. The position must be above 0.
    Event event() const;

private:
    enum class Phase : std::uint8_t { Begin, Judge, Explore, Retreat, GiveUp, Finished };

    EventKind advance();
    EventKind enter(Spot spot);
    EventKind judge();
    EventKind explore();
    EventKind back();

    int depth() const { return static_cast<int>(stack_.size()) - 1; }
    Move lastMoveOf(const Frame& frame) const { return order_[frame.tried - 1]; }

    Board board_;
    int steps_;
    Order order_;
    std::vector<Rule> startRules_;
    std::vector<Rule> laterRules_;

    std::vector<Frame> stack_;
    Phase phase_ = Phase::Begin;
    std::size_t startRulesPassed_ = 0;
    Position position_ = 0;
    EventKind latest_ = EventKind::Enter;
    Check latestCheck_;
    Tally tally_;
};

} // namespace tempter
