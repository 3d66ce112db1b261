#include "search/answer.h"

#include "search/search.h"

#include <stdexcept>

namespace tempter {

std::optional<Rule> startCutOf(const Search& search) {
    const bool isCut = search.tally().entered == 1 && search.tally().allCuts() > 0;
    return isCut ? std::optional(search.status().latestCheck.rule) : std::nullopt;
}

Answer answerOf(const Search& search, const Maze& maze) {
    Answer answer{.entered = search.tally().entered};
    if (search.status().latest == EventKind::Found) {
        answer.verdict = Verdict::Yes;
        answer.moves = search.moves();
        if (!isWalk(maze, answer.moves))
            throw std::logic_error("the search found a walk that is not legal");
        return answer;
    }
    if (!search.isFinished() || search.tally().walks > 0)
        return answer;
    answer.verdict = Verdict::No;
    answer.startCut = startCutOf(search);
    return answer;
}

Answer solve(const Maze& maze, const SearchSettings& settings, Clock::time_point deadline) {
    constexpr Count turn = 1 << 12;
    Search search(maze, settings);
    do
        search.run(turn);
    while (!search.isFinished() && Clock::now() < deadline);
    return answerOf(search, maze);
}

} // namespace tempter
