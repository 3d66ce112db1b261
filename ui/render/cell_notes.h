// Small things written on cells, for evidence and overlays alike.
#pragma once

#include "maze/maze.h"
#include "render/sheet.h"

#include <functional>

namespace tempter {

void paintChessboard(const Sheet& sheet, const Maze& maze);
// A number in a small box, in the middle of the cell or, on S or D, at its corner. False if it has no room.
bool paintTick(const Sheet& sheet, const Maze& maze, Cell cell, int number, const QColor& colour);

// Writes in the corner of each cell that has a text, of at most this many characters, if cells are large enough.
void writeInCorners(const Sheet& sheet, const Maze& maze, qsizetype characters,
                    const std::function<QString(Cell)>& textOf);

} // namespace tempter
