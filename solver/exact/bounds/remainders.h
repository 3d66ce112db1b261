// Parity, taken further. In a maze laid out on a coarser lattice, as generated ones are, every corridor is a multiple
// of the lattice's pitch long, and most lengths are impossible for that alone.
#pragma once

#include "exact/base/length_set.h"
#include "exact/graph/graph.h"

namespace tempter {

// Those of the lengths whose remainder, on division by twice the pitch, some route from the entry to the exit has. A
// route may repeat any vertex but those two, so every path is one.
LengthSet withPossibleRemainders(const Graph& graph, const LengthSet& lengths);

} // namespace tempter
