// Decides a range of lengths for certain, by frontier dynamic programming. Each state carries the set of lengths that
// its stretches can add up to. A state is dropped only when its lowest price is more than a wanted path can afford, and
// a length only when it cannot end within the range, so whatever the sweep does not find does not exist.
#pragma once

#include "exact/graph/known_paths.h"
#include "exact/sweep/plan.h"

namespace tempter {

// Keeps the paths that it finds in any case, and rules out the rest of the range if it gets done.
Stop sweepLengths(const Plan& plan, KnownPaths& known, Budget& budget);

} // namespace tempter
