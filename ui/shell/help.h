// The Help menu. Its list of shortcuts is read off the menus, so it cannot fall out of date.
#pragma once

namespace tempter {

class Shell;

void addHelpActions(Shell& shell);

} // namespace tempter
