// Small things written on cells, for evidence and overlays alike.
#pragma once

#include "maze/maze.h"
#include "render/sheet.h"

namespace tempter {

void paintChessboard(const Sheet& sheet, const Maze& maze);
// A number in a small box, in the middle of the cell or, on S or D, at its corner. False if it has no room.
bool paintTick(const Sheet& sheet, const Maze& maze, Cell cell, int number, const QColor& colour);

enum class Placing : std::uint8_t { Middle, Corner };

// Sets the font for text of this many characters in a cell. False if cells are too small for it.
bool setCellFont(const Sheet& sheet, qsizetype characters, Placing placing);
void writeInCell(const Sheet& sheet, Cell cell, const QString& text, Placing placing, const QColor& colour);

} // namespace tempter
