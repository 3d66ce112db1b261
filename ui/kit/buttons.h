// The window's kinds of button.
#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QToolButton>

namespace tempter {

// A click on it leaves the focus, and so the keys, where they were.
QPushButton* makeButton(QAction* action);
// Just its text, in the colour of a link.
QToolButton* makeLink(QAction* action);

// The row that ends a dialog. Each button accepts or rejects it, by its role.
QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard);

} // namespace tempter
