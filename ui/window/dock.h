// A dock with a quiet title, in the window's style.
#pragma once

#include <QDockWidget>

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

} // namespace tempter
