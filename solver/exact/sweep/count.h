// Counts the paths of each length in a range: the same sweep, with a number for each length in place of a bit.
#pragma once

#include "exact/sweep/plan.h"

namespace tempter {

struct PathCounts {
    Stop stop = Stop::Done;
    // One for each length of the range, if done. Each is in base 2^64, lowest digit first.
    std::vector<std::vector<std::uint64_t>> numbers;
};

PathCounts countPaths(const Plan& plan, Budget& budget);

} // namespace tempter
