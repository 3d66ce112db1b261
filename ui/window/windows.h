// Chooses among the main windows, and opens more, so that nothing that is opened takes the place of a user's work.
#pragma once

namespace tempter {

class MainWindow;
struct Origin;

MainWindow& windowForRecovered(MainWindow& from, const Origin& origin);
// For the checker, which adds mazes to the open file.
MainWindow& windowWithoutLesson(MainWindow& from);
void openLesson(MainWindow& from, int index);
void leaveLesson(MainWindow& window);
// Makes each window anew in the present language. Its document, history and search carry over.
void remakeWindows();

} // namespace tempter
