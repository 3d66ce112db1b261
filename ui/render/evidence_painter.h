// Paints what a rule looked at, so that its caption can be checked by eye: the chessboard, the ruler, the count.
#pragma once

#include "render/sheet.h"
#include "search/moment.h"

namespace tempter {

// The part that lies under the walk, and the part that lies over it.
void paintEvidenceBelow(const Sheet& sheet, const Maze& maze, const Check& check, Cell here);
void paintEvidenceAbove(const Sheet& sheet, const Maze& maze, const Check& check, Cell here);

} // namespace tempter
