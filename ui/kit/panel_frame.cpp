#include "kit/panel_frame.h"

#include "render/icons.h"

#include <QHBoxLayout>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace tempter {
namespace {

class Scroller : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->sizeHint() + QSize(verticalScrollBar()->sizeHint().width(), 0); }
};

} // namespace

PanelFrame::PanelFrame(const QString& title, QWidget* content, const QList<QWidget*>& tools, bool canClose)
    : title_(title), tabs_(new QTabBar) {
    QFont bold;
    bold.setBold(true);
    tabs_->setFont(bold);
    tabs_->setProperty("panel", true);
    tabs_->setAccessibleName(title);
    tabs_->setFocusPolicy(Qt::NoFocus); // the View menu does the same from the keyboard
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    connect(tabs_, &QTabBar::currentChanged, this, &PanelFrame::tabChosen, Qt::QueuedConnection);

    auto* bar = new QWidget(this);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 3, 4, 2);
    row->setSpacing(0);
    row->addWidget(tabs_, 1);
    for (QWidget* tool : tools)
        row->addWidget(tool);
    if (canClose) {
        auto* close = new QToolButton;
        close->setIcon(icon("close", &Theme::quietText));
        close->setIconSize({12, 12});
        close->setProperty("compact", true);
        close->setFocusPolicy(Qt::NoFocus);
        close->setAccessibleName(tr("Close %1").arg(title));
        close->setToolTip(tr("Close; the View menu brings it back"));
        connect(close, &QToolButton::clicked, this, &PanelFrame::closed);
        row->addWidget(close);
    }
    bar->setHidden(title.isEmpty());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(bar);
    layout->addWidget(content, 1);
    if (content->sizePolicy().verticalPolicy() == QSizePolicy::Fixed)
        layout->addStretch();
    setSizePolicy(QSizePolicy::Preferred, content->sizePolicy().verticalPolicy() & QSizePolicy::ExpandFlag
                                              ? QSizePolicy::Expanding
                                              : QSizePolicy::Preferred);
}

void PanelFrame::setTabs(const QStringList& titles, int own) {
    const QSignalBlocker blocker(tabs_);
    while (tabs_->count() > 0)
        tabs_->removeTab(0);
    for (const QString& title : titles)
        tabs_->addTab(title);
    tabs_->setCurrentIndex(own);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new Scroller;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace tempter
