#include "learn/question.h"

#include "exact/decide.h"
#include "search/search.h"

#include <charconv>

namespace tempter {
namespace {

std::optional<Solution> verdictOn(const Maze& maze, const Limits& limits) {
    const Verdict verdict = verdictOf(decide(maze, limits).reason);
    return verdict == Verdict::Unknown ? std::nullopt : std::optional(Solution{verdict});
}

std::optional<Solution> extremeOf(Ask ask, const Maze& maze, const Limits& limits) {
    const Spectrum spectrum = decideLengths(maze, false, limits).spectrum;
    if (spectrum.possible.isEmpty())
        return Solution{Count{0}};
    if (spectrum.found.isEmpty() || (ask == Ask::Longest && !spectrum.isLongestKnown()))
        return std::nullopt;
    return Solution{Count{ask == Ask::Shortest ? spectrum.found.first() : spectrum.found.last()}};
}

std::optional<Solution> walksOf(const Maze& maze, const Limits& limits) {
    const Lengths lengths = decideLengths(maze, true, limits);
    if (!lengths.spectrum.possible.contains(maze.steps()))
        return Solution{Count{0}};
    const auto digits = lengths.counts.find(maze.steps());
    Count count = 0;
    const bool isKnown =
        digits != lengths.counts.end() &&
        std::from_chars(digits->second.data(), digits->second.data() + digits->second.size(), count).ec == std::errc{};
    return isKnown ? std::optional(Solution{count}) : std::nullopt;
}

std::optional<Solution> enteredBy(Search search, const Limits& limits) {
    while (!search.isFinished() && !limits.isOver())
        search.run(1 << 12);
    return search.isFinished() ? std::optional(Solution{search.tally().entered, search.position()}) : std::nullopt;
}

std::optional<Solution> turnAfter(Position position, Search search, const Limits& limits) {
    while (!search.isFinished() && !limits.isOver()) {
        search.step();
        if (const std::optional<Turn> turn = turnOf(search.event()); turn && search.position() > position)
            return Solution{*turn, search.position()};
    }
    return std::nullopt;
}

} // namespace

std::optional<Solution> solutionOf(Ask ask, const Problem& problem, Position position, const Limits& limits) {
    switch (ask) {
    case Ask::Verdict: return verdictOn(problem.maze, limits);
    case Ask::Shortest:
    case Ask::Longest: return extremeOf(ask, problem.maze, limits);
    case Ask::Walks: return walksOf(problem.maze, limits);
    case Ask::Entered: return enteredBy(Search(problem.maze, problem.settings), limits);
    case Ask::Next: break;
    }
    return turnAfter(position, Search(problem.maze, problem.settings), limits);
}

} // namespace tempter
