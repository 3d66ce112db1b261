// The verdict on a maze, with its walk or its reason.
#pragma once

#include "maze/verdict.h"
#include "search/event.h"
#include "search/settings.h"

namespace tempter {

class Search;

struct Answer {
    Verdict verdict = Verdict::Unknown;
    std::vector<Move> moves;      // Yes
    std::optional<Rule> startCut; // No, when one rule settled it at S
    Count entered = 0;

    bool operator==(const Answer&) const = default;
};

// The rule that cut the search off at S, if one did.
std::optional<Rule> startCutOf(const Search& search);
// What the search's latest event establishes. A walk is replayed on the maze before it counts.
Answer answerOf(const Search& search, const Maze& maze);

// Searches until there is a verdict or the deadline has passed. The maze must be complete.
Answer solve(const Maze& maze, const SearchSettings& settings, Clock::time_point deadline = Clock::time_point::max());

} // namespace tempter
