// Paints one moment of a search over the grid: the cells seen so far, the walk, S and D, and the latest event.
#pragma once

#include "render/sheet.h"
#include "search/moment.h"

namespace tempter {

// `progress` runs from 0 to 1 while the latest event is being animated.
void paintSearch(const Sheet& sheet, const Maze& maze, const Moment& moment, qreal progress = 1);

} // namespace tempter
