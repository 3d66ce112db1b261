// A dock with a quiet title, in the window's style.
#pragma once

#include <QDockWidget>

class QMainWindow;
class QScrollArea;

namespace tempter {

class Dock : public QDockWidget {
    Q_OBJECT

public:
    // `name` identifies the dock in a saved layout.
    Dock(const QString& name, const QString& title, QWidget* content);

    // Makes content that is taller than the dock scroll, so that it never forces the window to grow.
    static QScrollArea* scrolling(QWidget* content);
};

// Ends any drag of a dock, or of the edge between two, as if the button had been let go. Qt keeps a copy of the layout
// during a drag, and crashes if the docks are rearranged or destroyed before it ends.
void finishDockDrags(QMainWindow& window);

} // namespace tempter
