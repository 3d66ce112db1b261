#include "debugger/transport_bar.h"

#include "debugger/scrubber.h"
#include "kit/action.h"
#include "kit/labels.h"
#include "words/phrases.h"
#include "workspace/cover.h"
#include "workspace/playback.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace tempter {
namespace {

QComboBox* makeSpeedBox(Playback& playback) {
    auto* box = new QComboBox;
    box->setAccessibleName(TransportBar::tr("Speed"));
    box->setToolTip(TransportBar::tr("Events a second"));
    box->setFocusPolicy(Qt::TabFocus);
    for (const double speed : Playback::speeds) {
        if (speed == Playback::flatOut)
            box->addItem(TransportBar::tr("Flat out"));
        else if (speed < 1)
            box->addItem(TransportBar::tr("1 in %1 s").arg(1 / speed));
        else
            box->addItem(TransportBar::tr("%1/s").arg(words::shortNumber(qRound(speed)).remove(".0")));
    }
    box->setMaxVisibleItems(box->count());
    track(playback, &Playback::speedChanged, box, [box, &playback] {
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(Playback::speeds, playback.speed()) - Playback::speeds.begin()));
    });
    QObject::connect(box, &QComboBox::activated, &playback,
                     [&playback](int index) { playback.setSpeed(Playback::speeds[index]); });
    return box;
}

} // namespace

TransportBar::TransportBar(Playback& playback, const Cover& cover, const QList<QAction*>& actions,
                           const QAction* primary, QWidget* parent)
    : QWidget(parent), buttons_(new QHBoxLayout) {
    QLabel* position = makeLabel(LabelStyle::Quiet);
    position->setObjectName("position");
    position->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    position->setFixedWidth(fontMetrics().horizontalAdvance(tr("Event %1 · not finished").arg("9,999,999,999")) + 6);
    const auto follow = [position, &playback, &cover] {
        const Extent& extent = playback.extent();
        const QString at = words::number(playback.moment().position);
        if (extent.furthest == 0)
            position->setText(tr("Not started"));
        else if (cover.isOn())
            position->setText(words::eventNumber(playback.moment().position));
        else
            position->setText(extent.isWhole ? tr("Event %1 of %2").arg(at, words::number(extent.furthest))
                                             : tr("Event %1 · not finished").arg(at));
    };
    connect(&playback, &Playback::changed, this, follow);
    connect(&cover, &Cover::changed, this, follow);
    auto* top = new QHBoxLayout;
    top->addWidget(new Scrubber(playback, cover), 1);
    top->addWidget(position);

    auto* bottom = new QHBoxLayout;
    bottom->addLayout(buttons_);
    for (QAction* action : actions) {
        if (!action) {
            buttons_->addSpacing(8);
            continue;
        }
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setProperty("transport", action == primary ? "primary" : "plain");
        button->setIconSize({18, 18});
        buttons_->addWidget(button);
    }
    bottom->addStretch();
    bottom->addWidget(makeLabel(LabelStyle::Quiet, tr("Speed")));
    bottom->addWidget(makeSpeedBox(playback));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 5);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addLayout(bottom);
}

void TransportBar::addButton(QWidget* button) {
    buttons_->addWidget(button);
}

} // namespace tempter
