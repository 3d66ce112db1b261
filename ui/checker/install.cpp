#include "checker/install.h"

#include "checker/check_panel.h"
#include "kit/dock.h"

#include <QScrollArea>

namespace tempter {

void installChecker(Shell& shell, Workspace& work) {
    auto* panel = new CheckPanel(work);
    shell.addPanel(Panel::Checker, CheckPanel::tr("Check my solution"), Dock::scrolling(panel)).setFocusProxy(panel);
    shell.add(Section::Bugs, {CheckPanel::tr("&Check My Solution"), {Qt::CTRL | Qt::Key_K}},
              [&work] { emit work.checkerRequested(); });
}

} // namespace tempter
