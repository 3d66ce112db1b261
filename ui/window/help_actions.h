// The Help menu. Its list of shortcuts is read off the menus, so it cannot fall out of date.
#pragma once

class QMainWindow;
class QMenu;

namespace tempter {

void addHelpActions(QMenu& menu, QMainWindow& window);

} // namespace tempter
