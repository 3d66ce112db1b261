// tempter: the window.
#include "shell/application.h"
#include "shell/language_menu.h"
#include "worker/termination.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

int run(int argc, char** argv) {
    const tempter::Application application(argc, argv);
    QApplication::setOrganizationName("tempter");
    QApplication::setApplicationName("tempter");
    QApplication::setApplicationDisplayName("Tempter");
    QApplication::setApplicationVersion(TEMPTER_VERSION);
    QApplication::setDesktopFileName("org.tempter.Tempter");
    tempter::translateAsChosen();

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QApplication::translate("main", "Draw a maze and watch it being searched."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", QApplication::translate("main", "A maze file to open."), "[FILE]");
    arguments.process(application);
    if (arguments.positionalArguments().size() > 1)
        arguments.showHelp(2);

    tempter::Application::start(arguments.positionalArguments().value(0));
    return tempter::isTerminating() ? 0 : QApplication::exec(); // the signal may have ended a dialog of start()
}

} // namespace

int main(int argc, char** argv) {
    const int status = run(argc, argv);
    tempter::finishTermination();
    return status;
}
