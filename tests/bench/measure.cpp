#include "bench/measure.h"

#include <QApplication>

#include <sys/resource.h>

namespace tempter::test {
namespace {

std::map<std::string, void (*)()>& scenarios() {
    static std::map<std::string, void (*)()> all;
    return all;
}

double millisecondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

} // namespace

void addScenario(const char* name, void (*run)()) {
    scenarios()[name] = run;
}

void report(const QString& what, double value, const char* unit, double limit) {
    std::printf("%s\t%f\t%s\t%f\n", qUtf8Printable(what), value, unit, limit);
}

double millisecondsFor(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    return millisecondsOn(clock);
}

void waitUntil(const Playback& playback, const std::function<bool()>& condition) {
    QEventLoop loop;
    QObject::connect(&playback, &Playback::changed, &loop, &QEventLoop::quit);
    while (!condition())
        loop.exec();
}

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

StallMeter::StallMeter() {
    QObject::connect(&timer_, &QTimer::timeout, [this] {
        longest_ = std::max(longest_, millisecondsOn(sinceTick_));
        sinceTick_.start();
    });
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.start(1);
    sinceTick_.start();
    sleeper_ = std::jthread([this](const std::stop_token& stop) {
        for (QElapsedTimer clock; !stop.stop_requested();
             longestSleep_ = std::max(longestSleep_.load(), millisecondsOn(clock))) {
            clock.start();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
}

void StallMeter::report(const QString& what) const {
    test::report(what +
                     QStringLiteral(": longest stall (an idle thread's: %1 ms)").arg(longestSleep_.load(), 0, 'f', 0),
                 longest_, "ms", 50);
}

} // namespace tempter::test

// Runs the scenario named, or lists them.
int main(int argc, char** argv) {
    const tempter::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    for (const auto& [name, run] : tempter::test::scenarios()) {
        if (argc == 1)
            std::puts(name.c_str());
        else if (name == argv[1])
            run();
    }
}
