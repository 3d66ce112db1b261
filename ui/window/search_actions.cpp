#include "window/search_actions.h"

#include "playback/playback.h"
#include "render/icons.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

SearchActions::SearchActions(Playback& playback, QObject* parent) : QObject(parent), playback_(playback) {
    play_ = makeAction(this, {{}, {Qt::Key_Space}},
                       [this] { playback_.isPlaying() ? playback_.pause() : playback_.play(); });
    play_->setAutoRepeat(false);
    play_->setIconVisibleInMenu(false); // its icon is drawn for a filled button
    step_ = makeAction(this, {tr("&Step Forward"), {Qt::Key_PageDown, Qt::Key_Period}, "step"},
                       [this] { playback_.step(); });
    restart_ = makeAction(this, {tr("&Restart"), {Qt::Key_Home}, "restart"}, [this] { playback_.restart(); });
    toEnd_ = makeAction(this, {tr("Run to the &End"), {Qt::Key_End}, "to-end"}, [this] { playback_.runToEnd(); });
    slower_ = makeAction(this, {tr("S&lower"), {Qt::Key_BracketLeft}}, [this] { shiftSpeed(-1); });
    faster_ = makeAction(this, {tr("&Faster"), {Qt::Key_BracketRight}}, [this] { shiftSpeed(1); });
    connect(&playback, &Playback::changed, this, &SearchActions::follow);
    follow();
}

void SearchActions::fill(QMenu& menu) const {
    menu.addActions({play_, step_, restart_, toEnd_});
    menu.addSeparator();
    menu.addActions({slower_, faster_});
}

void SearchActions::shiftSpeed(int by) {
    const auto& speeds = Playback::speeds;
    const std::ptrdiff_t index = std::ranges::find(speeds, playback_.speed()) - speeds.begin() + by;
    if (index >= 0 && index < std::ssize(speeds))
        playback_.setSpeed(speeds[index]);
}

void SearchActions::follow() {
    const bool isPlaying = playback_.isPlaying();
    if (const QString text = isPlaying ? tr("&Pause") : tr("&Play"); text != play_->text()) {
        setActionText(play_, text);
        play_->setIcon(icon(isPlaying ? "pause" : "play", &Theme::onWalk));
    }
    const bool canSearch = playback_.maze().isComplete();
    play_->setEnabled(canSearch);
    restart_->setEnabled(playback_.moment().event || isPlaying);
    for (QAction* forward : {step_, toEnd_})
        forward->setEnabled(canSearch && !playback_.moment().isLast());
}

} // namespace tempter
