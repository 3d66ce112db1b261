// The choice of language, which is remembered.
#pragma once

#include <QLocale>

class QMenu;

namespace tempter {

// The system's, unless another has been chosen.
QLocale chosenLocale();
void fillLanguageMenu(QMenu& menu);

} // namespace tempter
