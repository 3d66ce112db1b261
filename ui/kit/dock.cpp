#include "kit/dock.h"

#include "kit/labels.h"
#include "render/icons.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMouseEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace tempter {

Dock::Dock(const QString& name, const QString& title, QWidget* content) : QDockWidget(title) {
    setObjectName(name);
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    setWidget(content);

    auto* closeButton = new QToolButton;
    closeButton->setIcon(icon("close", &Theme::quietText));
    closeButton->setIconSize({12, 12});
    closeButton->setProperty("compact", true);
    closeButton->setFocusPolicy(Qt::NoFocus); // the View menu does the same from the keyboard
    closeButton->setAccessibleName(tr("Close %1").arg(title));
    closeButton->setToolTip(tr("Close; the View menu brings it back"));
    connect(closeButton, &QToolButton::clicked, toggleViewAction(), &QAction::trigger);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 7, 6, 3);
    layout->addWidget(makeLabel(LabelStyle::Heading, title), 1);
    layout->addWidget(closeButton);
    setTitleBarWidget(bar);
}

QScrollArea* Dock::scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->setMinimumWidth(content->minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return area;
}

void finishDockDrags(QMainWindow& window) {
    const auto letGo = [](QWidget& widget) {
        const QPoint pointer = QCursor::pos();
        QMouseEvent release(QEvent::MouseButtonRelease, widget.mapFromGlobal(pointer), pointer, Qt::LeftButton, {}, {});
        QCoreApplication::sendEvent(&widget, &release);
    };
    for (Dock* dock : window.findChildren<Dock*>())
        letGo(*dock);
    letGo(window);
}

} // namespace tempter
