// tempter: the window.
#include "window/language_menu.h"
#include "window/main_window.h"
#include "words/translation.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tempter");
    QApplication::setApplicationName("tempter");
    QApplication::setApplicationDisplayName("Tempter");
    QApplication::setApplicationVersion(TEMPTER_VERSION);
    QApplication::setDesktopFileName("org.tempter.Tempter");
    tempter::words::translateInto(tempter::chosenLocale());

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QApplication::translate("main", "Draw a maze and watch it being searched."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", QApplication::translate("main", "A maze file to open."), "[FILE]");
    arguments.process(application);
    if (arguments.positionalArguments().size() > 1)
        arguments.showHelp(2);

    auto* window = new tempter::MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->start(arguments.positionalArguments().value(0));
    return QApplication::exec();
}
