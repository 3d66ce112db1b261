// Where the features' panels stand. A lesson has a layout of its own, and the user's is there again afterwards.
#pragma once

#include "feature/shell.h"

namespace tempter {

class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Aids& aids);

    QDockWidget& add(Panel panel, const QString& title, QWidget* content);
    QDockWidget& operator[](Panel panel) const { return *docks_.at(panel); }
    // Once all are added. An empty layout is that of a first launch.
    void arrange(const QByteArray& layout);
    QByteArray ownLayout() const { return outsideLesson_.value_or(window_.saveState()); }

private:
    void follow();
    void placeBesideLesson(QDockWidget& dock);

    QMainWindow& window_;
    Aids& aids_;
    std::map<Panel, QDockWidget*> docks_;
    std::optional<QByteArray> outsideLesson_;
};

} // namespace tempter
