#include "search/saving.h"

#include "search/rules/rules.h"

namespace tempter {

Maze restOf(Maze maze, std::span<const Cell> walk) {
    maze.place(Marker::Start, walk.back());
    maze.setSteps(maze.steps() - static_cast<int>(walk.size()) + 1);
    for (const Cell cell : walk)
        maze.paint(cell, Tile::Wall); // which spares the new S
    return maze;
}

Problem withoutCut(const Problem& whole, std::span<const Cell> walk, Rule rule) {
    Problem part{restOf(whole.maze, walk), whole.settings};
    for (const RuleEntry& entry : ruleTable)
        if (entry.rule == rule || (entry.when == When::AtStart && walk.size() > 1))
            part.settings.rules = part.settings.rules.with(entry.rule, false);
    return part;
}

} // namespace tempter
