// The see-through preview of cells that a tool is about to paint.
#pragma once

#include "maze/maze.h"
#include "render/sheet.h"

namespace tempter {

QColor ghostColour(const Sheet& sheet, Tile tile);
// Leaves out S and D, which painting never changes.
void paintGhost(const Sheet& sheet, const Maze& maze, std::span<const Cell> cells, Tile tile);
void paintOutline(const Sheet& sheet, Area area, Qt::PenStyle style = Qt::SolidLine);

} // namespace tempter
