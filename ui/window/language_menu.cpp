#include "window/language_menu.h"

#include "window/choice_menu.h"
#include "window/windows.h"
#include "words/translation.h"

#include <QCoreApplication>
#include <QSettings>

namespace tempter {
namespace {

constexpr QLatin1StringView localeKey("language");

} // namespace

QLocale chosenLocale() {
    const QString name = QSettings().value(localeKey).toString();
    return name.isEmpty() ? QLocale::system() : QLocale(name);
}

// Each language goes by its own name, so that it can be found from any other.
void fillLanguageMenu(QMenu& menu) {
    const QString system = QCoreApplication::translate("Languages", "As the &System");
    fillChoiceMenu(menu, localeKey, {{system}, {"English", "en"}, {"简体中文", "zh_CN"}}, [] {
        words::translateInto(chosenLocale());
        remakeWindows();
    });
}

} // namespace tempter
