#include "playback/answers.h"

#include "playback/playback.h"

namespace tempter {

Answers::Answers(Playback& playback) : playback_(playback) {
    grace_.setSingleShot(true);
    grace_.setInterval(60);
    connect(&grace_, &QTimer::timeout, this, &Answers::announce);
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&delay_, &QTimer::timeout, this, &Answers::start);
    connect(&playback, &Playback::loaded, this, &Answers::follow);
    connect(&playback, &Playback::changed, this, &Answers::followSearch);
    connect(&worker_, &AnswerWorker::learned, this, [this](const Insight& insight) {
        insight_ = insight;
        if (!grace_.isActive() || insight.state != Insight::State::Thinking)
            announce();
    });
    connect(&worker_, &AnswerWorker::walked, this, [this](const std::vector<Cell>& walk) {
        if (std::ssize(walk) - 1 == walkLength_)
            playback_.setPreview(walk);
    });
}

void Answers::followSearch() {
    if (playback_.isFlatOut() && insight_.state == Insight::State::Thinking && !delay_.isActive()) {
        worker_.cancel();
        delay_.start();
    }
    if (std::exchange(position_, playback_.moment().position) == position_)
        return;
    walkLength_.reset(); // the playback has dropped it
    if (position_ > 0)
        setShowsWalk(false);
    else
        updateWalk();
}

void Answers::follow() {
    walkLength_.reset(); // the playback has dropped it
    if (maze_ == playback_.maze())
        return updateWalk();
    maze_.setSteps(playback_.maze().steps());
    if (maze_ != playback_.maze()) {
        maze_ = playback_.maze();
        insight_ = {};
    }
    isRevealed_ = false;
    think(patience_);
    if (insight_.spectrum || areHidden_ || !maze_.isComplete())
        announce();
    else if (!grace_.isActive())
        grace_.start();
}

void Answers::think(Clock::duration time) {
    latestTime_ = time;

    walkLength_.reset();
    insight_.isCountOutOfReach = false;
    insight_.state = maze_.isComplete() ? Insight::State::Thinking : Insight::State::Done;
    worker_.cancel();
    delay_.stop();
    constexpr int largeMaze = 256 * 256;
    if (maze_.size().cells() > largeMaze && !insight_.spectrum)
        delay_.start();
    else
        start();
}

void Answers::start() {
    if (playback_.isFlatOut())
        delay_.start();
    else if (maze_.isComplete())
        worker_.think(maze_, Clock::now() + latestTime_);
}

void Answers::thinkLonger() {
    think(4 * latestTime_);
    announce();
}

void Answers::setHidden(bool hidden) {
    areHidden_ = hidden;
    isRevealed_ = false;
    announce();
}

void Answers::reveal() {
    isRevealed_ = true;
    announce();
}

void Answers::setShowsWalk(bool shows) {
    if (std::exchange(showsWalk_, shows) == shows)
        return;
    if (shows && position_ > 0) // or the caption would speak of another walk
        playback_.seek(0);

    announce();
}

void Answers::pointAt(std::optional<int> length) {
    pointedAt_ = length;
    updateWalk();
}

void Answers::announce() {
    grace_.stop();
    updateWalk();
    emit changed();
}

void Answers::updateWalk() {
    std::optional<int> length = pointedAt_;
    if (!length && showsWalk_)
        length = maze_.steps();
    if (length && (isCovered() || insight_.verdictFor(*length) != Verdict::Yes))
        length.reset();
    if (std::exchange(walkLength_, length) == length)
        return;
    if (!length)
        return playback_.setPreview({});
    worker_.findWalk(*length);
}

} // namespace tempter
