// The exact engine's answers: the verdict, the Every T strip, and hiding them.
#pragma once

#include "feature/shell.h"

namespace tempter {

void installAnswers(Shell& shell, Workspace& work);

} // namespace tempter
