#include "panels/transport_bar.h"

#include "panels/labels.h"
#include "playback/playback.h"
#include "words/phrases.h"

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
    const auto follow = [box](double speed) {
        box->setCurrentIndex(static_cast<int>(std::ranges::find(Playback::speeds, speed) - Playback::speeds.begin()));
    };
    follow(playback.speed());
    QObject::connect(&playback, &Playback::speedChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, &playback,
                     [&playback](int index) { playback.setSpeed(Playback::speeds[index]); });
    return box;
}

} // namespace

TransportBar::TransportBar(Playback& playback, const QList<QAction*>& actions, const QAction* primary, QWidget* parent)
    : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->setSpacing(4);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setProperty("transport", action == primary ? "primary" : "plain");
        button->setIconSize({18, 18});
        layout->addWidget(button);
    }

    QLabel* position = makeLabel(LabelStyle::Quiet);
    position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&playback, &Playback::changed, this, [position, &playback] {
        const Position at = playback.moment().position;
        position->setText(at == 0 ? QString() : tr("Event %1").arg(words::number(at)));
    });
    layout->addSpacing(10);
    layout->addWidget(position, 1);
    layout->addWidget(makeLabel(LabelStyle::Quiet, tr("Speed")));
    layout->addWidget(makeSpeedBox(playback));
}

} // namespace tempter
