#include "window/language_menu.h"

#include "window/windows.h"
#include "words/translation.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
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
    auto* group = new QActionGroup(&menu);
    const QString system = QCoreApplication::translate("Languages", "As the &System");
    for (const auto& [text, name] :
         {std::pair<QString, QString>{system, ""}, {"English", "en"}, {"简体中文", "zh_CN"}}) {
        QAction* action = menu.addAction(text, &menu, [choice = name] {
            if (QSettings().value(localeKey).toString() == choice)
                return;
            QSettings().setValue(localeKey, choice);
            words::translateInto(chosenLocale());
            remakeWindows();
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(localeKey).toString() == name);
        group->addAction(action);
    }
}

} // namespace tempter
