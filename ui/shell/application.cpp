#include "shell/application.h"

#include "shell/main_window.h"
#include "shell/windows.h"
#include "worker/termination.h"

namespace tempter {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    surviveFileSizeLimit();
    // Leaving the event loop ends the workers, and with the checker's any program that it is running.
    catchTermination([] {
        for (MainWindow* window : openWindows())
            window->workspace().autosave.writeNow();
        exit();
    });
}

void Application::start(const QString& path) {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->start(path);
}

bool Application::notify(QObject* receiver, QEvent* event) try {
    return QApplication::notify(receiver, event);
} catch (const std::exception& error) {
    // Later, since this may be in the middle of painting. A search's checkpoints are what takes most memory.
    QTimer::singleShot(0, this, [breakdown = Breakdown::of(error)] {
        for (MainWindow* window : openWindows()) {
            window->workspace().playback.reset();
            window->tell(breakdown);
        }
    });
    return true;
}

} // namespace tempter
