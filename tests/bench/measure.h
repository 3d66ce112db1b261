// What the window's benchmarks measure with. Each figure is one line for bench.py: what, value, unit, limit.
#pragma once

#include "driver/driver.h"

#include <thread>

namespace tempter::test {

void addScenario(const char* name, void (*run)());

struct Scenario {
    Scenario(const char* name, void (*run)()) { addScenario(name, run); }
};

void report(const QString& what, double value, const char* unit, double limit);
// Until the window has been repainted.
double millisecondsFor(const std::function<void()>& action);
// Runs the event loop until the condition holds after a change of the playback.
void waitUntil(const Playback& playback, const std::function<bool()>& condition);
void runFor(std::chrono::milliseconds time);
double peakMegabytes();

// The longest that the event loop has left a one-millisecond timer waiting.
class StallMeter {
public:
    StallMeter();
    // Beside it, the longest wait of a thread that only sleeps: a shared machine can pause as a whole.
    void report(const QString& what) const;

private:
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double longest_ = 0;
    std::atomic<double> longestSleep_ = 0;
    std::jthread sleeper_;
};

} // namespace tempter::test
