#include "checker/install.h"

#include "checker/check_panel.h"

#include <QScrollArea>

namespace tempter {

void installChecker(Shell& shell, Workspace& work) {
    auto* panel = new CheckPanel(work);
    shell.addPanel(Aid::Checker, CheckPanel::tr("Checker"), scrolling(panel));
    shell.add(Section::Bugs, {CheckPanel::tr("&Check My Solution"), {Qt::CTRL | Qt::Key_K}}, [&work, panel] {
        work.aids.bringUp(Aid::Checker);
        panel->setFocus();
    });
}

} // namespace tempter
