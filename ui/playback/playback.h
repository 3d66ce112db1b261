// The one position in the search that every view follows, and the clock that moves it.
#pragma once

#include "worker/search_worker.h"

#include <QTimer>

namespace tempter {

class Playback : public QObject {
    Q_OBJECT

public:
    // Events a second.
    static constexpr double flatOut = std::numeric_limits<double>::infinity();
    static constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 120.0, 1e3, 1e4, 1e5, 1e6, flatOut};

    explicit Playback(QObject* parent = nullptr);

    // Cancels the search and goes to position 0, unless nothing differs.
    void load(const Maze& maze, const SearchSettings& settings);
    const Maze& maze() const { return maze_; }
    const SearchSettings& settings() const { return settings_; }
    const Moment& moment() const { return *moment_; }

    // After the last event, this starts again.
    void play();
    void pause();
    void step();
    void restart();
    // Plays flat out, whatever the speed.
    void runToEnd();
    bool isPlaying() const { return mode_ != Mode::Paused; }
    // Paused, with nothing on its way from the worker.
    bool isAtRest() const { return !isPlaying() && !worker_.isBusy(); }
    // Whether events now pass too quickly to be read.
    bool isHurrying() const;

    double speed() const { return speed_; }
    void setSpeed(double speed);

signals:
    // The moment, or whether it is playing.
    void changed();
    void speedChanged(double speed);

private:
    enum class Mode : std::uint8_t { Paused, Playing, RunningToEnd };

    void setMode(Mode mode);
    void tick();
    void pursue(Position target);
    void show(const SharedMoment& moment);

    Maze maze_;
    SearchSettings settings_;
    SearchWorker worker_;
    SharedMoment moment_ = std::make_shared<const Moment>();
    Position target_ = 0;
    Mode mode_ = Mode::Paused;
    double speed_ = 4;
    QTimer clock_;
};

} // namespace tempter
