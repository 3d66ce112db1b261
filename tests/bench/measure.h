// What the window's benchmarks measure with. Each figure is one line for bench.py: what, value, unit, limit.
#pragma once

#include "driver/driver.h"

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
    double longestMilliseconds() const { return longest_; }

private:
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double longest_ = 0;
};

} // namespace tempter::test
