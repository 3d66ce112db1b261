// Buttons that stand for actions. A click on one leaves the focus, and so the keys, where they were.
#pragma once

#include <QPushButton>
#include <QToolButton>

namespace tempter {

QPushButton* makeButton(QAction* action);
// Just its text, in the colour of a link.
QToolButton* makeLink(QAction* action);

} // namespace tempter
