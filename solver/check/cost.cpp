#include "check/cost.h"

#include "search/search.h"
#include "search/solve.h"

namespace tempter {

Cost costOf(const Maze& maze) {
    constexpr Count worthCutting = 10'000;
    const Count unpruned = solve(maze, {.rules = {}}).entered;
    Cost cost{.unpruned = unpruned, .pruned = unpruned};
    for (const RuleEntry& entry : ruleTable) {
        const Count enough = cost.pruned / 4; // the simpler rules come first, and yield only to a far better one
        Search search(maze, {.rules = {entry.rule}});
        while (unpruned >= worthCutting && !search.isFinished() && search.tally().entered < enough)
            search.run(1 << 10);
        if (search.isFinished() && search.tally().entered <= enough)
            cost = {unpruned, entry.rule, search.tally().entered};
    }
    return cost;
}

} // namespace tempter
