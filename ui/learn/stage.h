// Shows the panels and overlays that a page asks for, and afterwards puts the window back as the user had it.
#pragma once

#include "formats/page.h"
#include "window/docks.h"

#include <QObject>

namespace tempter {

class Lesson;

class Stage : public QObject {
    Q_OBJECT

public:
    // `switches` are the checkable actions of the aids that are not docks.
    Stage(QMainWindow& window, const Lesson& lesson, Docks docks, std::map<Aid, QAction*> switches);

    std::set<Aid> aidsOnShow() const;
    // Does nothing outside a lesson.
    void clear();

private:
    struct Before {
        QByteArray docks;
        std::set<Aid> aids;
    };

    void set(const std::set<Aid>& aids);
    void setSwitches(const std::set<Aid>& aids);

    QMainWindow& window_;
    Docks docks_;
    std::map<Aid, QAction*> switches_;
    std::optional<Before> before_;
};

} // namespace tempter
