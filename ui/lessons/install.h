// Reading lessons and writing their pages.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installLessons(Shell& shell, Workspace& work);

} // namespace tempter
