// Words for the nodes of the search tree and the frames of the call stack.
#pragma once

#include "search/settings.h"
#include "timeline/moment.h"

#include <QString>

namespace tempter::words {

// On two short lines.
QString neverEntered(const Ghost& ghost);
QString describe(const Fold& fold, Cell cell);
// "walk((4, 6), left=2)  to try: ↑→←", for the cell of the walk at this depth.
QString frameLine(const Moment& moment, int depth, int steps, const Order& order);

} // namespace tempter::words
