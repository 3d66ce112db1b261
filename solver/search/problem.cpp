#include "search/problem.h"

namespace tempter {

Maze restOf(Maze maze, std::span<const Cell> walk) {
    maze.place(Marker::Start, walk.back());
    maze.setSteps(maze.steps() - static_cast<int>(walk.size()) + 1);
    for (const Cell cell : walk)
        maze.paint(cell, Tile::Wall); // which spares the new S
    return maze;
}

Problem withoutCut(const Problem& whole, std::span<const Cell> walk, Rule rule) {
    const RuleSet rules = whole.settings.rules.with(rule, false);
    return {restOf(whole.maze, walk), {walk.size() > 1 ? rules.pastStart() : rules, whole.settings.order}};
}

} // namespace tempter
