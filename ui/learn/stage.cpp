#include "learn/stage.h"

#include "learn/lesson.h"
#include "window/dock.h"

#include <QAction>
#include <QMainWindow>

namespace tempter {

Stage::Stage(QMainWindow& window, const Lesson& lesson, Docks docks, std::map<Aid, QAction*> switches)
    : QObject(&window), window_(window), docks_(std::move(docks)), switches_(std::move(switches)) {
    connect(&lesson, &Lesson::pageOpened, this, [this, &lesson] { set(lesson.details().page->aids); });
    connect(&lesson, &Lesson::closed, this, &Stage::clear);
}

std::set<Aid> Stage::aidsOnShow() const {
    std::set<Aid> aids;
    for (const auto& [aid, dock] : docks_.aids)
        if (!dock->isHidden())
            aids.insert(aid);
    for (const auto& [aid, action] : switches_)
        if (action->isChecked())
            aids.insert(aid);
    return aids;
}

void Stage::set(const std::set<Aid>& aids) {
    finishDockDrags(window_);
    if (!before_) {
        before_ = {window_.saveState(), aidsOnShow()};
        docks_.text->hide();
    }
    docks_.lesson->show();
    for (const auto& [aid, dock] : docks_.aids) {
        dock->setVisible(aids.contains(aid));
        if (!aids.contains(aid))
            continue;
        const Qt::DockWidgetArea area = window_.dockWidgetArea(dock);
        if (area == window_.dockWidgetArea(docks_.lesson)) // the text needs that side to itself
            window_.addDockWidget(area == Qt::LeftDockWidgetArea ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea,
                                  dock);
        dock->raise();
        if (aid == Aid::Code) {
            // Its lines cannot wrap. Until the window is shown, width() is only Qt's default.
            const int present = dock->isVisible() ? dock->width() : 0;
            window_.resizeDocks({dock}, {std::max(present, dock->sizeHint().width())}, Qt::Horizontal);
        }
    }
    setSwitches(aids);
}

void Stage::setSwitches(const std::set<Aid>& aids) {
    for (const auto& [aid, action] : switches_)
        action->setChecked(aids.contains(aid)); // not trigger(), which would be remembered as the user's choice
}

void Stage::clear() {
    if (const std::optional<Before> before = std::exchange(before_, std::nullopt)) {
        finishDockDrags(window_);
        const bool listsMazes = !docks_.mazes->isHidden(); // for the file that has taken the lesson's place
        window_.restoreState(before->docks);
        if (listsMazes)
            docks_.mazes->show();
        setSwitches(before->aids);
    }
}

} // namespace tempter
