// Benchmarks of a search running in the window.
#include "bench/measure.h"
#include "support/mazes.h"

namespace tempter::test {
namespace {

using namespace std::chrono_literals;

void flatOut() {
    auto app = std::make_unique<Driver>(cornerToCorner({12, 12}, 101), SearchSettings{RuleSet{}});
    app->playback().setSpeed(Playback::flatOut);
    app->key("Space");
    runFor(60s);
    const double millions = static_cast<double>(app->moment().position) / 60e6;
    report(QStringLiteral("a minute flat out, at %1 million events a second: memory").arg(millions, 0, 'f', 0),
           peakMegabytes(), "MB", 200);

    QElapsedTimer clock;
    qint64 lastChange = 0;
    QObject::connect(&app->playback(), &Playback::changed, [&] { lastChange = clock.nsecsElapsed(); });
    clock.start();
    app->key("Space");
    runFor(1s);
    report("from Space to the last movement", static_cast<double>(lastChange) / 1e6, "ms", 100);

    app->key("Space");
    runFor(100ms);
    report("closing the window in mid-search", millisecondsFor([&] { app.reset(); }), "ms", 100);
}

void deepWalk() {
    Driver app(cornerToCorner({1001, 501}, 1001 * 501 - 1));
    const StallMeter stalls;
    app.key("End");
    waitUntil(app.playback(), [&] { return app.moment().isLast; });
    runFor(100ms);
    report(QStringLiteral("a walk of %1 steps: longest stall").arg(app.moment().answer.moves.size()),
           stalls.longestMilliseconds(), "ms", 50);
}

const Scenario flatOutScenario("flat-out", flatOut);
const Scenario deepWalkScenario("deep-walk", deepWalk);

} // namespace
} // namespace tempter::test
