#include "maze/reshape.h"

#include <limits>

namespace tempter {
namespace {

// A maze of the new size in which each old cell stands where `to` sends it. S or D, if sent off the grid, takes the
// nearest floor.
template <typename To>
Maze remapped(const Maze& maze, Size size, To to) {
    Grid<Tile> tiles(size);
    forEachCell(maze.size(), [&](Cell cell) {
        if (size.contains(to(cell)))
            tiles[to(cell)] = maze.tiles()[cell];
    });
    Maze result(std::move(tiles), maze.steps());
    for (const Marker marker : allMarkers)
        if (const std::optional<Cell> cell = maze.cellOf(marker))
            result.place(marker, to(*cell));
    for (const Marker marker : allMarkers)
        if (maze.cellOf(marker) && !result.cellOf(marker))
            placeNear(result, marker, to(*maze.cellOf(marker)));
    return result;
}

} // namespace

void placeNear(Maze& maze, Marker marker, Cell wanted) {
    const std::optional<Cell> taken = maze.cellOf(opposite(marker));
    const Cell goal = maze.size().nearest(wanted);
    Cell best;
    int leastCost = std::numeric_limits<int>::max();
    forEachCell(maze.size(), [&](Cell cell) {
        const int cost = distance(cell, goal) + (maze.isOpen(cell) ? 0 : 2 * maxSide);
        if (cost < leastCost && cell != taken) {
            leastCost = cost;
            best = cell;
        }
    });
    maze.place(marker, best);
}

Maze reframed(const Maze& maze, Area frame) {
    return remapped(maze, frame.size, [&](Cell cell) { return cell - frame.first; });
}

} // namespace tempter
