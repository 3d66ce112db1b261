// Exercises on a copy of the maze, or on a new puzzle.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installPractice(Shell& shell, Workspace& work);

} // namespace tempter
