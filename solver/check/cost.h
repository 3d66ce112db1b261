// Finds the pruning rule that a slow program lacks.
#pragma once

#include "check/report.h"

namespace tempter {

// For a maze within the judge's limits.
Cost costOf(const Maze& maze);

} // namespace tempter
