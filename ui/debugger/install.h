// Moving through the search and looking into it: caption, controls, overlays, panels and the bug lab.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installDebugger(Shell& shell, Workspace& work);

} // namespace tempter
