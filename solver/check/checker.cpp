#include "check/checker.h"

#include "check/cost.h"
#include "check/diagnosis.h"

namespace tempter {
namespace {

using namespace std::chrono_literals;

constexpr int batchSize = 1000;

class Checker {
public:
    Checker(const CheckOrder& order, const CheckWatcher& watcher) : order_(order), watcher_(watcher) {}

    CheckReport check() {
        report_.limit = order_.limit;
        Cases own = order_.own;
        report_.ownLeftOut = static_cast<Count>(std::erase_if(own, std::not_fn(suitsJudge)));
        if (passesSample() && passesOwn(own) && passes(tinyCases()) &&
            passes(randomCases(2 * batchSize, smallMazeCells, dice_)) && passes(edgeCases()) &&
            passes(randomCases(3 * batchSize, judgeMostSide * judgeMostSide, dice_)) && passes(longCases()) &&
            passesHeavy()) {
            tryUntidyInput();
        } else if (report_.failure->flaw != Flaw::IgnoresEnd) {
            announce(true);
            diagnose(runner_, report_, dice_);
        }
        return report_;
    }

private:
    void announce(bool isShrinking) const {
        if (watcher_.onProgress)
            watcher_.onProgress({report_.passed, isShrinking});
    }

    bool fail(Trial trial) {
        report_.failure = std::move(trial);
        return false;
    }

    bool failToEnd(Trial trial) {
        trial.flaw = Flaw::IgnoresEnd;
        return fail(std::move(trial));
    }

    bool passesSample() {
        const Cases sample = sampleCases();
        Trial trial = runner_.run(sample, order_.limit);
        runner_.startup = trial.flaw == Flaw::TooSlow ? Seconds{} : trial.run.time;
        if (stumblesOnEnd(runner_, trial))
            return failToEnd(std::move(trial));
        if (trial.flaw)
            return trial.flaw == Flaw::TooSlow ? passesInHalves(trial, Clock::time_point::max()) : fail(trial);
        const QByteArray last = judgeText(Cases{sample.back()}) + endOfInput;
        Trial readOn = runner_.run({sample.back()}, last + last, order_.limit);
        return readOn.flaw != Flaw::TooManyAnswers || failToEnd(std::move(readOn));
    }

    bool passesOwn(const Cases& own) {
        if (passes(own))
            return true;
        const Trial& failure = *report_.failure;
        if (failure.flaw == Flaw::WrongAnswer || failure.cases.size() == 1)
            report_.ownMaze = std::ranges::find(order_.own, failure.cases[failure.cases.size() == 1 ? 0 : failure.at]) -
                              order_.own.begin();
        return false;
    }

    bool passes(const Cases& cases) {
        const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(5s + 2 * order_.limit);
        for (auto from = cases.begin(); from != cases.end();) {
            const auto to = from + std::min<std::ptrdiff_t>(batchSize, cases.end() - from);
            if (!passesInOneRun({std::exchange(from, to), to}, order_.limit, deadline))
                return false;
        }
        return true;
    }

    bool passesInOneRun(const Cases& cases, Seconds limit, Clock::time_point deadline) {
        if (Clock::now() > deadline) {
            report_.isPartial = true;
            return true;
        }
        Trial trial = runner_.run(cases, cases.size() == 1 ? order_.limit : limit);
        if (trial.flaw == Flaw::TooSlow && cases.size() > 1)
            return passesInHalves(trial, deadline);
        if (trial.flaw)
            return fail(std::move(trial));
        report_.passed += std::ssize(cases);
        announce(false);
        return true;
    }

    // The limit is for one case alone, so a run of many that overstays it proves nothing yet.
    bool passesInHalves(const Trial& slow, Clock::time_point deadline) {
        const Clock::time_point start = Clock::now();
        const auto middle = slow.cases.begin() + std::ssize(slow.cases) / 2;
        if (!passesInOneRun({slow.cases.begin(), middle}, runner_.briefly(), deadline) ||
            !passesInOneRun({middle, slow.cases.end()}, runner_.briefly(), deadline))
            return false;
        if (report_.isPartial || Clock::now() - start > slow.run.time / 2)
            return true;
        Trial again = runner_.run(slow.cases, order_.limit); // far quicker apart: one case may leave a trap for another
        return !again.flaw || fail(std::move(again));
    }

    bool passesHeavy() {
        for (const Maze& maze : heavyCases()) {
            Trial trial = runner_.run({maze}, order_.limit);
            if (trial.flaw)
                return fail(std::move(trial));
            ++report_.passed;
            if (!report_.dawdling && trial.run.time > 100ms + 3 * runner_.startup)
                report_.dawdling = {maze, trial.run.time, costOf(maze)};
        }
        return true;
    }

    void tryUntidyInput() {
        const auto trips = [this](const char* lineEnd) {
            const Cases sample = sampleCases();
            return runner_
                .run(sample, judgeText(sample).append(endOfInput).replace('\n', lineEnd),
                     2 * order_.limit + runner_.startup)
                .flaw.has_value();
        };
        report_.tripsOnTrailingSpaces = trips(" \n");
        report_.tripsOnCrLf = trips("\r\n");
    }

    const CheckOrder& order_;
    const CheckWatcher& watcher_;
    Dice dice_{order_.seed};
    Runner runner_{order_.program, order_.limit, watcher_.isCancelled, order_.launch};
    CheckReport report_;
};

} // namespace

CheckReport checkProgram(const CheckOrder& order, const CheckWatcher& watcher) {
    return Checker(order, watcher).check();
}

} // namespace tempter
