#include "window/search_actions.h"

#include "playback/playback.h"
#include "render/icons.h"
#include "window/action.h"
#include "window/messages.h"
#include "words/phrases.h"

#include <QMenu>

namespace tempter {

SearchActions::SearchActions(Playback& playback, QWidget* window)
    : QObject(window), playback_(playback), window_(window) {
    const auto command = [this](const ActionSpec& spec, Request (*where)(const Moment&)) {
        return makeAction(this, spec, [this, where] { playback_.go(where); });
    };
    play_ = makeAction(this, {{}, {Qt::Key_Space}},
                       [this] { playback_.isPlaying() ? playback_.pause() : playback_.play(); });
    play_->setAutoRepeat(false);
    play_->setIconVisibleInMenu(false); // its icon is drawn for a filled button
    step_ = makeAction(this, {tr("&Step Forward"), {Qt::Key_PageDown, Qt::Key_Period}, "step"},
                       [this] { playback_.step(); });
    back_ = makeAction(this, {tr("Step &Back"), {Qt::Key_PageUp, Qt::Key_Comma}, "step-back"},
                       [this] { playback_.stepBack(); });
    over_ = command({tr("Step &Over This Subtree"), {Qt::Key_F10}, "step-over"}, navigation::over);
    out_ = command({tr("Step O&ut"), {Qt::SHIFT | Qt::Key_F11}, "step-out"}, navigation::out);
    nextCut_ = command({tr("&Next Cut"), {Qt::Key_N}, "next-cut"}, navigation::nextCut);
    previousCut_ = command({tr("Pre&vious Cut"), {Qt::SHIFT | Qt::Key_N}, "previous-cut"}, navigation::previousCut);
    nextWalk_ = command({tr("Next &Walk"), {Qt::Key_W}}, navigation::nextWalk);
    restart_ = makeAction(this, {tr("&Restart"), {Qt::Key_Home}, "restart"}, [this] { playback_.seek(0); });
    toEnd_ = command({tr("Run to the &End"), {Qt::Key_End}, "to-end"}, navigation::toTheEnd);
    goTo_ = makeAction(this, {tr("&Go to Event…"), {Qt::CTRL | Qt::Key_G}}, [this] { askForEvent(); });
    replay_ =
        makeAction(this, {tr("Repla&y the Winning Walk"), {Qt::SHIFT | Qt::Key_W}}, [this] { playback_.replayWalk(); });
    connect(&playback, &Playback::changed, this, &SearchActions::follow);
    follow();
}

void SearchActions::fill(QMenu& menu) {
    menu.addActions({play_, step_, back_, over_, out_});
    menu.addSeparator();
    menu.addActions({nextCut_, previousCut_, nextWalk_, restart_, toEnd_, goTo_, replay_});
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("S&lower"), {Qt::Key_BracketLeft}}, [this] { playback_.shiftSpeed(-1); }));
    menu.addAction(makeAction(this, {tr("&Faster"), {Qt::Key_BracketRight}}, [this] { playback_.shiftSpeed(1); }));
    menu.addAction(makeSwitch(
        this, {tr("Stop Only on Entered &Cells")},
        [this](bool on) { playback_.setStride(on ? Stride::EnteredCells : Stride::EveryEvent); },
        playback_.stride() == Stride::EnteredCells));
    menu.addAction(makeSwitch(
        this, {tr("C&arry On Past the First Walk")},
        [this](bool on) { playback_.setGoal(on ? Goal::EveryWalk : Goal::FirstWalk); },
        playback_.goal() == Goal::EveryWalk));
}

void SearchActions::askForEvent() {
    const Extent& extent = playback_.extent();
    const QString prompt =
        extent.isWhole ? tr("Event, from 0 to %1:").arg(words::number(extent.furthest)) : tr("Event:");
    if (const std::optional<qint64> position =
            askForNumber(window_, tr("Go to Event"), prompt, playback_.moment().position))
        playback_.seek(*position);
}

void SearchActions::follow() {
    const bool isPlaying = playback_.isPlaying();
    if (const QString text = isPlaying ? tr("&Pause") : tr("&Play"); text != play_->text()) {
        setActionText(play_, text);
        play_->setIcon(icon(isPlaying ? "pause" : "play", &Theme::onWalk));
    }
    // While the worker is busy the moment is about to change, so a quick second key must not find its action off.
    const bool isUnsettled = !playback_.isAtRest();
    const Moment& moment = playback_.moment();
    const bool canSearch = playback_.maze().isComplete();
    for (QAction* action : {play_, goTo_})
        action->setEnabled(canSearch);
    for (QAction* forward : {step_, over_, out_, nextCut_, nextWalk_, toEnd_})
        forward->setEnabled(canSearch && (!moment.isLast || isUnsettled));
    for (QAction* backward : {back_, restart_})
        backward->setEnabled(moment.position > 0 || isUnsettled);
    previousCut_->setEnabled(moment.previousCut > 0 || isUnsettled);
    replay_->setEnabled(playback_.knowsWalk());
}

} // namespace tempter
