// The choice of language, which is remembered.
#pragma once

#include <QLocale>

class QMenu;

namespace tempter {

// Into the system's language, unless another has been chosen.
void translateAsChosen();
void fillLanguageMenu(QMenu& menu);

} // namespace tempter
