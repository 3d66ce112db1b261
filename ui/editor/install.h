// Drawing and reshaping a maze, its judge text, and the file's list of mazes.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installEditor(Shell& shell, Workspace& work);

} // namespace tempter
