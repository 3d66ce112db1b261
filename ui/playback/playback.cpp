#include "playback/playback.h"

#include <cmath>

namespace tempter {
namespace {

constexpr Position theEnd = std::numeric_limits<Position>::max();
constexpr double ticksPerSecond = 60;

// In milliseconds. At speeds meant for reading, a check or a cut stays up longer, since it has the most to read.
int intervalAfter(const Moment& moment, double speed) {
    const double usual = 1000 / std::min(speed, ticksPerSecond);
    const bool lingers = speed <= 8 && moment.event && moment.event->check;
    return qRound(lingers ? std::max(usual, std::min(4 * usual, 2000.0)) : usual);
}

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Playback::tick);
    connect(&worker_, &SearchWorker::stepped, this, &Playback::show);
}

void Playback::load(const Maze& maze, const SearchSettings& settings) {
    if (maze == maze_ && settings == settings_)
        return;
    maze_ = maze;
    settings_ = settings;
    restart();
}

void Playback::play() {
    if (moment_->isLast())
        restart();
    setMode(Mode::Playing);
    tick();
}

void Playback::pause() {
    setMode(Mode::Paused);
}

void Playback::step() {
    pause();
    pursue(target_ + 1);
}

void Playback::restart() {
    worker_.cancel();
    moment_ = std::make_shared<const Moment>();
    target_ = 0;
    pause();
}

void Playback::runToEnd() {
    setMode(Mode::RunningToEnd);
    pursue(theEnd);
}

bool Playback::isHurrying() const {
    constexpr double fastestReadable = 15;
    return mode_ == Mode::RunningToEnd || (mode_ == Mode::Playing && speed_ > fastestReadable);
}

void Playback::setSpeed(double speed) {
    if (std::exchange(speed_, speed) == speed)
        return;
    if (isPlaying())
        setMode(Mode::Playing);
    emit speedChanged(speed);
}

void Playback::setMode(Mode mode) {
    if (isPlaying())
        target_ = moment_->position; // what the clock asked for is no longer wanted
    mode_ = maze_.isComplete() && !moment_->isLast() ? mode : Mode::Paused;
    if (mode_ == Mode::Playing)
        clock_.start(intervalAfter(*moment_, speed_));
    else
        clock_.stop();
    emit changed();
}

// A tick that finds the worker still busy is dropped, so a slow search builds up no backlog.
void Playback::tick() {
    if (!isPlaying() || worker_.isBusy())
        return;
    pursue(speed_ == flatOut ? theEnd : moment_->position + std::max(1LL, std::llround(speed_ / ticksPerSecond)));
}

void Playback::pursue(Position target) {
    if (!maze_.isComplete() || moment_->isLast())
        return;
    target_ = target;
    if (!worker_.hasSearch())
        worker_.begin(maze_, settings_);
    if (!worker_.isBusy())
        worker_.request(target_);
}

void Playback::show(const SharedMoment& moment) {
    moment_ = moment;
    if (moment->isLast()) {
        target_ = moment->position;
        pause();
        return;
    }
    target_ = std::max(target_, moment->position);
    if (const int interval = intervalAfter(*moment, speed_); clock_.isActive() && interval != clock_.interval())
        clock_.start(interval);
    if (target_ > moment->position)
        pursue(target_);
    emit changed();
}

} // namespace tempter
