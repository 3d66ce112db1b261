#include "search/saving.h"

#include "search/rules/rules.h"

namespace tempter {

Problem withoutCut(const Problem& whole, std::span<const Cell> walk, Rule rule) {
    Problem part = whole;
    part.maze.place(Marker::Start, walk.back());
    part.maze.setSteps(whole.maze.steps() - static_cast<int>(walk.size()) + 1);
    for (const Cell cell : walk)
        part.maze.paint(cell, Tile::Wall); // which spares the new S
    for (const RuleEntry& entry : ruleTable)
        if (entry.rule == rule || (entry.when == When::AtStart && walk.size() > 1))
            part.settings.rules = part.settings.rules.with(entry.rule, false);
    return part;
}

} // namespace tempter
