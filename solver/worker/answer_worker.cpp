#include "worker/answer_worker.h"

#include "exact/counting.h"

namespace tempter {

using namespace std::chrono_literals;

struct AnswerWorker::Knowledge {
    Maze maze;
    std::optional<Engine> engine;
    WalkCounts counts;
};

class AnswerWorker::Thought {
public:
    Thought(AnswerWorker* worker, Knowledge& known, const Lane::Ticket& ticket)
        : worker_(worker), known_(known), ticket_(ticket) {}

    void run(const Maze& maze, Clock::time_point deadline) try {
        takeUp(maze);

        // The questions take turns, so that a hard one does not hold up the easy ones.
        Ending verdict = Ending::OutOfTime;
        Ending ownCount = Ending::OutOfTime;
        Ending everyLength = Ending::OutOfTime;
        const LengthSet own = LengthSet::only(maze.steps());
        Clock::duration turn = firstTurn;
        int open = 0;
        do { // once even if the deadline has passed
            open = takeTurn(verdict, &Thought::decide, own, turn);
            open += takeTurn(ownCount, &Thought::count, own, turn);
            open += takeTurn(everyLength, &Thought::decide, engine().spectrum().possible, turn);
            turn = std::min<Clock::duration>(3 * turn, (deadline - Clock::now()) / std::max(open, 1));
        } while (open > 0 && turn > firstTurn && !ticket_.isCancelled());
        if (open == 0) // a bonus, for pointing at the other T
            count(engine().spectrum().possible, limitsUntil(Clock::now() + firstTurn));
        using enum Insight::State;
        report(verdict == Ending::OutOfMemory ? OutOfMemory : open > 0 ? OutOfTime : Done);
    } catch (const Interrupted&) {
        return; // cancelled, so nobody is listening
    }

private:
    static constexpr auto firstTurn = 20ms;

    Engine& engine() { return *known_.engine; }
    Limits limitsUntil(Clock::time_point deadline) const {
        return {.deadline = deadline, .isCancelled = [this] { return ticket_.isCancelled(); }};
    }

    void takeUp(const Maze& maze) {
        known_.maze.setSteps(maze.steps());
        if (known_.engine && known_.maze == maze)
            return;
        known_.engine.reset();
        known_.counts.clear();
        known_.maze = maze;
        known_.engine.emplace(maze, limitsUntil(Clock::time_point::max()));
    }

    // Returns 1 if the question needs another turn, and otherwise 0.
    int takeTurn(Ending& ending, auto ask, const LengthSet& lengths, Clock::duration turn) {
        if (ending == Ending::OutOfTime && !ticket_.isCancelled()) {
            ending = (this->*ask)(lengths & engine().spectrum().possible, limitsUntil(Clock::now() + turn));
            report(Insight::State::Thinking);
        }
        return ending == Ending::OutOfTime ? 1 : 0;
    }

    Ending decide(const LengthSet& lengths, const Limits& limits) {
        return engine().decide(lengths, limits, [this] {
            if (Clock::now() >= nextReport_)
                report(Insight::State::Thinking);
        });
    }

    Ending count(const LengthSet& lengths, const Limits& limits) {
        if (std::ranges::all_of(lengths.members(), [this](int length) { return known_.counts.contains(length); }))
            return Ending::Done;
        std::optional<WalkCounts> counts = countWalks(engine(), {lengths.first(), lengths.last()}, limits);
        if (!counts)
            return limits.isOver() ? Ending::OutOfTime : Ending::OutOfMemory;
        known_.counts.merge(*counts);
        return Ending::Done;
    }

    void report(Insight::State state) {
        engine().replayAll();
        ticket_.report([worker = worker_, insight = Insight{state, engine().spectrum(), known_.counts}] {
            emit worker->learned(insight);
        });
        nextReport_ = Clock::now() + 50ms;
    }

    AnswerWorker* worker_; // only for the reports, which are dropped if it has gone
    Knowledge& known_;
    const Lane::Ticket& ticket_;
    Clock::time_point nextReport_ = Clock::now() + 50ms;
};

AnswerWorker::AnswerWorker(QObject* parent) : QObject(parent), knowledge_(std::make_shared<Knowledge>()) {}

void AnswerWorker::think(const Maze& maze, Clock::time_point deadline) {
    lane_.run([this, known = knowledge_, maze, deadline](const Lane::Ticket& ticket) {
        Thought(this, *known, ticket).run(maze, deadline);
    });
}

void AnswerWorker::findWalk(int length) {
    lane_.run([this, known = knowledge_, length](const Lane::Ticket& ticket) {
        if (known->engine && known->engine->spectrum().found.contains(length))
            ticket.report(
                [this, walk = cellsAlong(*known->maze.start(), known->engine->walkOf(length))] { emit walked(walk); });
    });
}

} // namespace tempter
