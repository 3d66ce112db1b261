#include "search/answer.h"

#include "search/rules/rules.h"
#include "search/search.h"

#include <stdexcept>

namespace tempter {

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"YES", "NO", "UNKNOWN"};
    return names[static_cast<int>(verdict)];
}

Answer answerOf(const Search& search, const Maze& maze) {
    Answer answer{.entered = search.tally().entered};
    if (!search.isFinished())
        return answer;
    if (search.event().kind == EventKind::Found) {
        answer.verdict = Verdict::Yes;
        answer.moves = search.moves();
        if (!isWalk(maze, answer.moves))
            throw std::logic_error("the search found a walk that is not legal");
        return answer;
    }
    answer.verdict = Verdict::No;
    for (const RuleEntry& entry : ruleTable)
        if (answer.entered == 1 && search.tally().cuts[entry.rule] > 0)
            answer.startCut = entry.rule;
    return answer;
}

Answer solve(const Maze& maze, const SearchSettings& settings, Clock::time_point deadline) {
    constexpr Count eventsBetweenClockReads = 1 << 14;
    Search search(maze, settings);
    do
        search.run(eventsBetweenClockReads);
    while (!search.isFinished() && Clock::now() < deadline);
    return answerOf(search, maze);
}

} // namespace tempter
