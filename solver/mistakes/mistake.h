// The classic mistakes in solutions to this problem, and for each a smallest input that it gets wrong.
#pragma once

#include "maze/maze.h"
#include "search/rules/rule.h"

#include <string_view>

namespace tempter {

enum class Mistake : std::uint8_t { Shortest, AtMost, StartUnmarked, NeverUnmark, ThroughDoor, OffByOne, OldGrid };
inline constexpr std::array allMistakes{Mistake::Shortest,    Mistake::AtMost,      Mistake::StartUnmarked,
                                        Mistake::NeverUnmark, Mistake::ThroughDoor, Mistake::OffByOne,
                                        Mistake::OldGrid};

// As files spell it.
std::string_view nameOf(Mistake mistake);

struct Exhibit {
    Maze maze;
    std::optional<Maze> earlier; // a case that must be read first
    RuleSet rules;               // none, which could hide the mistake, unless it lies in a rule
};

Exhibit exhibitOf(Mistake mistake);

} // namespace tempter
