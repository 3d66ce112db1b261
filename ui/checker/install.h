// Checking a student's program.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installChecker(Shell& shell, Workspace& work);

} // namespace tempter
