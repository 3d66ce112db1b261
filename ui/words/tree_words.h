// Words for the nodes of the search tree and the frames of the call stack.
#pragma once

#include "search/settings.h"
#include "timeline/moment.h"

#include <QString>

namespace tempter::words {

// A few letters to stand over its mark: its size, or why it ended.
QString tagOf(const Fold& fold);
QString describe(const Fold& fold, Cell cell);
// "walk((4, 6), left=2)  next: ↑", for the cell of the walk at this depth.
QString frameLine(const Moment& moment, int depth, int steps, const Order& order);

} // namespace tempter::words
