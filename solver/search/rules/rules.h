// The table of pruning rules. Each is sound: it cuts only where no walk of exactly T steps can go on.
#pragma once

#include "search/survey.h"

#include <string_view>

namespace tempter {

// What a rule looks at: the walk has just entered `here`, which is not D, and has `left` > 0 steps to go.
struct Situation {
    const Board& board;
    Spot here;
    int left;
    Survey& survey;
};

Finding checkParity(const Situation& now);
Finding checkDistance(const Situation& now);
Finding checkCells(const Situation& now);
Finding checkReach(const Situation& now);
Finding checkRoom(const Situation& now);
Finding checkColours(const Situation& now);
Finding checkPockets(const Situation& now);

// The counts that `pockets` shares with `room` and `colours`.
Finding enoughCells(const Situation& now, CellCount cells);
Finding enoughOfEachColour(const Situation& now, CellCount cells);
CellCount coloursNeeded(Cell here, int left);

enum class When : std::uint8_t { AtStart, AtEveryCell };
// What a rule looks at, which is what is drawn for it.
enum class Basis : std::uint8_t { Chessboard, Ruler, OpenCells, FreeCells };

struct RuleEntry {
    Rule rule;
    std::string_view name; // on the command line and in files
    When when;
    Basis basis;
    Finding (*check)(const Situation&);
};

inline constexpr std::array<RuleEntry, ruleCount> ruleTable{{
    {Rule::Parity, "parity", When::AtStart, Basis::Chessboard, checkParity},
    {Rule::Distance, "distance", When::AtStart, Basis::Ruler, checkDistance},
    {Rule::Cells, "cells", When::AtStart, Basis::OpenCells, checkCells},
    {Rule::StepDistance, "step-distance", When::AtEveryCell, Basis::Ruler, checkDistance},
    {Rule::Reach, "reach", When::AtEveryCell, Basis::FreeCells, checkReach},
    {Rule::Room, "room", When::AtEveryCell, Basis::FreeCells, checkRoom},
    {Rule::Colours, "colours", When::AtEveryCell, Basis::FreeCells, checkColours},
    {Rule::Pockets, "pockets", When::AtEveryCell, Basis::FreeCells, checkPockets},
}};

constexpr const RuleEntry& entryOf(Rule rule) {
    return ruleTable[static_cast<int>(rule)];
}

static_assert(std::ranges::all_of(ruleTable, [](const RuleEntry& entry) { return &entryOf(entry.rule) == &entry; }),
              "the table must list the rules in the enum's order");

} // namespace tempter
