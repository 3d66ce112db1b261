#include "exact/decide.h"

namespace tempter {

namespace {

// What the three classic cuts leave, which takes no time to work out.
LengthSet plainlyPossible(const Maze& maze) {
    return LengthSet::between(distance(*maze.start(), *maze.door()), maze.openCells() - 1);
}

std::function<void()> onRound(const Engine& engine, const SpectrumObserver& observer) {
    if (!observer)
        return {};
    return [&] { observer(engine.spectrum()); };
}

} // namespace

Decision decide(const Maze& maze, const Limits& limits, const SpectrumObserver& observer) try {
    const Reason plain = Spectrum{.possible = plainlyPossible(maze)}.reasonFor(maze.steps());
    if (verdictOf(plain) == Verdict::No)
        return {plain};
    if (!Engine::fits(maze, limits))
        return {Reason::OutOfMemory};
    Engine engine(maze, limits);
    if (engine.decide(LengthSet::only(maze.steps()), limits, onRound(engine, observer)) == Ending::OutOfMemory)
        return {Reason::OutOfMemory};
    const Reason reason = engine.spectrum().reasonFor(maze.steps());
    return {reason, reason == Reason::Found ? engine.walkOf(maze.steps()) : std::vector<Move>()};
} catch (const Interrupted&) {
    return {Reason::OutOfTime};
}

Lengths decideLengths(const Maze& maze, bool withCounts, const Limits& limits, const SpectrumObserver& observer) try {
    if (!Engine::fits(maze, limits))
        throw Interrupted{};
    Engine engine(maze, limits);
    const auto decideAll = [&](const Limits& within) {
        engine.decide(LengthSet(engine.spectrum().possible), within, [&] {
            engine.replayAll(); // as it goes, so that little is left to do at the deadline
            if (observer)
                observer(engine.spectrum());
        });
    };
    WalkCounts counts;
    if (withCounts) {
        decideAll(limits.shortened(0.5));
        counts = countAllWalks(engine, limits);
    }
    decideAll(limits);
    engine.replayAll();
    return {engine.spectrum(), std::move(counts)};
} catch (const Interrupted&) {
    return {{.possible = plainlyPossible(maze)}};
}

} // namespace tempter
