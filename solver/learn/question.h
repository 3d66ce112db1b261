// The questions that a lesson can ask, and their answers from the solver.
#pragma once

#include "exact/base/budget.h"
#include "learn/prediction.h"
#include "search/problem.h"

#include <variant>

namespace tempter {

// Shortest and Longest are 0 where there is no walk. Walks counts those of T steps.
enum class Ask : std::uint8_t { Verdict, Shortest, Longest, Walks, Entered, Next };
inline constexpr std::array allAsks{Ask::Verdict, Ask::Shortest, Ask::Longest, Ask::Walks, Ask::Entered, Ask::Next};

using Reply = std::variant<Verdict, Count, Turn>;

struct RightReply {
    Reply reply;
    std::optional<Position> shownAt; // where the search itself bears it out
};

// None if the limits run out, or nothing comes next. The maze must be complete.
std::optional<RightReply> rightReplyTo(Ask ask, const Problem& problem, Position position, const Limits& limits = {});

} // namespace tempter
