#include "shell/docks.h"

#include "kit/dock.h"

namespace tempter {
namespace {

struct Place {
    const char* name; // in a saved layout
    Qt::DockWidgetArea area;
    std::optional<Aid> aid; // which decides whether it shows
};

Place placeOf(Panel panel) {
    switch (panel) {
    case Panel::Mazes: return {"mazes", Qt::LeftDockWidgetArea};
    case Panel::Text: return {"text", Qt::LeftDockWidgetArea};
    case Panel::Rules: return {"rules", Qt::RightDockWidgetArea, Aid::Rules};
    case Panel::Bars: return {"bars", Qt::RightDockWidgetArea, Aid::Bars};
    case Panel::Tree: return {"tree", Qt::BottomDockWidgetArea, Aid::Tree};
    case Panel::Code: return {"code", Qt::LeftDockWidgetArea, Aid::Code};
    case Panel::Stack: return {"stack", Qt::LeftDockWidgetArea, Aid::Stack};
    case Panel::Lesson: return {"lesson", Qt::LeftDockWidgetArea};
    case Panel::Checker: return {"check", Qt::RightDockWidgetArea};
    }
    Q_UNREACHABLE();
}

} // namespace

Docks::Docks(QMainWindow& window, Aids& aids) : QObject(&window), window_(window), aids_(aids) {
    window.setAnimated(false); // so that a drag is over when the button is let go
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget& Docks::add(Panel panel, const QString& title, QWidget* content) {
    const Place place = placeOf(panel);
    QDockWidget* dock = docks_[panel] = new Dock(place.name, title, content);
    window_.addDockWidget(place.area, dock);
    dock->setVisible(panel == Panel::Rules);
    dock->toggleViewAction()->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(panel)));
    if (place.aid)
        connect(dock->toggleViewAction(), &QAction::triggered, this,
                [this, aid = *place.aid](bool on) { aids_.set(aid, on); });
    return *dock;
}

void Docks::arrange(const QByteArray& layout) {
    window_.tabifyDockWidget(docks_[Panel::Rules], docks_[Panel::Checker]);
    window_.restoreState(layout);
    for (const auto& [panel, dock] : docks_)
        if (const std::optional<Aid> aid = placeOf(panel).aid)
            aids_.setOwn(*aid, !dock->isHidden());
    track(aids_, &Aids::changed, this, [this] { follow(); });
}

void Docks::follow() {
    finishDockDrags(window_);
    if (aids_.isSetByPage() && !outsideLesson_) {
        outsideLesson_ = window_.saveState();
        docks_[Panel::Text]->hide();
    } else if (!aids_.isSetByPage() && outsideLesson_) {
        const bool listsMazes = !docks_[Panel::Mazes]->isHidden(); // for the file that has taken the lesson's place
        window_.restoreState(*std::exchange(outsideLesson_, std::nullopt));
        if (listsMazes)
            docks_[Panel::Mazes]->show();
    }
    for (const auto& [panel, dock] : docks_) {
        const std::optional<Aid> aid = placeOf(panel).aid;
        if (!aid)
            continue;
        const bool isNew = aids_.shows(*aid) && dock->isHidden();
        dock->setVisible(aids_.shows(*aid));
        if (aids_.isSetByPage() && aids_.shows(*aid))
            placeBesideLesson(*dock);
        if (isNew)
            dock->raise();
    }
}

// The lesson's text needs its side of the window to itself.
void Docks::placeBesideLesson(QDockWidget& dock) {
    const Qt::DockWidgetArea area = window_.dockWidgetArea(&dock);
    if (area != window_.dockWidgetArea(docks_[Panel::Lesson]))
        return;
    window_.addDockWidget(area == Qt::LeftDockWidgetArea ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, &dock);
    if (&dock ==
        docks_[Panel::Code]) { // Its lines cannot wrap. Until the window is shown, width() is only Qt's default.
        const int present = dock.isVisible() ? dock.width() : 0;
        window_.resizeDocks({&dock}, {std::max(present, dock.sizeHint().width())}, Qt::Horizontal);
    }
}

} // namespace tempter
