// Chooses among the main windows, and opens more, so that nothing that is opened takes the place of a user's work.
#pragma once

#include <QList>

namespace tempter {

class MainWindow;
struct MazeFile;
struct Origin;

// Those on show, which leaves out any that are closed and await deletion.
QList<MainWindow*> openWindows();
MainWindow& windowForRecovered(MainWindow& from, const Origin& origin);
void openInNewWindow(MainWindow& from, const MazeFile& file);
void openLesson(MainWindow& from, int index);
void leaveLesson(MainWindow& window);
// Makes each window anew in the present language and size of text. Its document, history and search carry over.
void remakeWindows();

} // namespace tempter
