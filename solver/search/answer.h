// The verdict on a maze, with its walk or its reason.
#pragma once

#include "search/event.h"
#include "search/settings.h"

#include <chrono>

namespace tempter {

class Search;

enum class Verdict : std::uint8_t { Yes, No, Unknown };

// YES, NO or UNKNOWN, in every language.
std::string_view nameOf(Verdict verdict);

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

using Clock = std::chrono::steady_clock;

// Searches until there is a verdict or the deadline has passed. The maze must be complete.
Answer solve(const Maze& maze, const SearchSettings& settings, Clock::time_point deadline = Clock::time_point::max());

// The same walk as solve() finds, only sooner. The rules that flood the maze pay on most
// mazes but not on a long, easy walk, so searches with and without them take turns until one is done.
Answer solveQuickly(const Maze& maze, Clock::time_point deadline = Clock::time_point::max());

} // namespace tempter
