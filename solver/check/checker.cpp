#include "check/checker.h"

#include "check/cost.h"
#include "check/shrink.h"
#include "maze/verdict.h"
#include "mistakes/recognise.h"

namespace tempter {
namespace {

using namespace std::chrono_literals;

constexpr int batchSize = 1000;
constexpr int smallMaze = 12; // cells

class Checker {
public:
    Checker(const CheckOrder& order, const CheckWatcher& watcher) : order_(order), watcher_(watcher) {}

    CheckReport check() {
        report_.limit = order_.limit;
        Cases own = order_.own;
        report_.ownLeftOut = static_cast<Count>(std::erase_if(own, std::not_fn(suitsJudge)));
        if (passesSample() && passesOwn(own) && passes(tinyCases()) &&
            passes(randomCases(2 * batchSize, smallMaze, dice_)) && passes(edgeCases()) &&
            passes(randomCases(3 * batchSize, judgeMostSide * judgeMostSide, dice_)) && passesHeavy())
            tryUntidyInput();
        else if (report_.failure->flaw != Flaw::IgnoresEnd)
            diagnose();
        return report_;
    }

private:
    Trial run(const Cases& cases, QByteArray input, Seconds limit) const {
        Execution execution = execute(order_.program, input, limit, watcher_.isCancelled);
        return assess(cases, std::move(input), std::move(execution));
    }

    Trial run(const Cases& cases, Seconds limit) const { return run(cases, judgeText(cases) + endOfInput, limit); }

    // Long enough for a healthy run, where a wrong guess costs only more runs.
    Seconds briefly() const { return std::min(order_.limit, std::max<Seconds>(250ms, 10 * startup_)); }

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

    // Whether it deals with the cases, and goes astray only after them.
    bool stumblesOnEnd(const Trial& trial) const {
        if (trial.flaw == Flaw::TooSlow && !trial.hasEveryAnswer()) { // enough cases overflow its output buffer
            const Trial many = run(Cases(8 * batchSize, trial.cases.back()), briefly());
            return many.flaw == Flaw::TooSlow && many.lines.size() > batchSize;
        }
        if (trial.flaw == Flaw::TooSlow || trial.flaw == Flaw::EndlessOutput)
            return trial.hasEveryAnswer();
        if (trial.flaw != Flaw::TooManyAnswers && trial.flaw != Flaw::Crash)
            return false;
        const Trial unended = run(trial.cases, judgeText(trial.cases), order_.limit);
        return unended.lines.size() == std::ssize(trial.cases) && unended.flaw != trial.flaw;
    }

    bool passesSample() {
        const Cases sample = sampleCases();
        Trial trial = run(sample, order_.limit);
        startup_ = trial.flaw == Flaw::TooSlow ? Seconds{} : trial.run.time;
        if (stumblesOnEnd(trial))
            return failToEnd(std::move(trial));
        if (trial.flaw)
            return trial.flaw == Flaw::TooSlow ? passesInHalves(trial, Clock::time_point::max()) : fail(trial);
        const QByteArray last = judgeText(Cases{sample.back()}) + endOfInput;
        Trial readOn = run({sample.back()}, last + last, order_.limit);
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
        Trial trial = run(cases, cases.size() == 1 ? order_.limit : limit);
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
        if (!passesInOneRun({slow.cases.begin(), middle}, briefly(), deadline) ||
            !passesInOneRun({middle, slow.cases.end()}, briefly(), deadline))
            return false;
        if (report_.isPartial || Clock::now() - start > slow.run.time / 2)
            return true;
        Trial again = run(slow.cases, order_.limit); // far quicker apart: one case may leave a trap for another
        return !again.flaw || fail(std::move(again));
    }

    bool passesHeavy() {
        for (const Maze& maze : heavyCases()) {
            Trial trial = run({maze}, order_.limit);
            if (trial.flaw)
                return fail(std::move(trial));
            ++report_.passed;
            if (!report_.dawdling && trial.run.time > 100ms + 3 * startup_)
                report_.dawdling = {maze, trial.run.time, costOf(maze)};
        }
        return true;
    }

    void tryUntidyInput() {
        const auto trips = [this](const char* lineEnd) {
            const Cases sample = sampleCases();
            return run(sample, judgeText(sample).append(endOfInput).replace('\n', lineEnd), order_.limit)
                .flaw.has_value();
        };
        report_.tripsOnTrailingSpaces = trips(" \n");
        report_.tripsOnCrLf = trips("\r\n");
    }

    void diagnose() {
        announce(true);
        const Trial& failure = *report_.failure;
        if (failure.flaw != Flaw::TooSlow || failure.cases.size() > 1)
            shrink();
        if (failure.flaw == Flaw::TooSlow)
            report_.cost = costOf(failure.cases.back());
        else if (failure.flaw == Flaw::WrongAnswer && failure.cases.size() == 1)
            report_.mistake = recognise(failure);
        else if (failure.flaw == Flaw::WrongAnswer && isExplainedByOldGrid(failure.cases))
            report_.mistake = Mistake::OldGrid;
    }

    // The report always holds a run that really failed, so even a program that is not repeatable is quoted truly.
    void shrink() {
        Trial& failure = *report_.failure;
        const bool isSlow = failure.flaw == Flaw::TooSlow;
        const Clock::time_point deadline = Clock::now() + 20s;
        const StillFails stillFails = [&](const Cases& cases) {
            if (Clock::now() > deadline)
                return false;
            Trial trial = run(cases, isSlow ? order_.limit : std::max(briefly(), 2 * failure.run.time));
            const bool fails = trial.flaw == failure.flaw;
            if (fails)
                failure = std::move(trial);
            return fails;
        };
        if (failure.flaw == Flaw::WrongAnswer)
            stillFails({failure.cases.begin(), failure.cases.begin() + failure.at + 1});
        const Cases fewer = withFewerCases(failure.cases, stillFails);
        if (!isSlow)
            withFewerCases(withSmallerMazes(fewer, stillFails), stillFails);
    }

    std::optional<Mistake> recognise(const Trial& failure) {
        const Trial survey = run(randomCases(batchSize, smallMaze, dice_), order_.limit);
        if (survey.flaw && survey.flaw != Flaw::WrongAnswer)
            return std::nullopt;
        std::vector<Response> responses{{failure.cases.front(), failure.lines.front() == "YES"}};
        for (qsizetype i = 0; i < survey.lines.size(); ++i)
            responses.push_back({survey.cases[i], survey.lines[i] == "YES"});
        return mistakeBehind(responses);
    }

    const CheckOrder& order_;
    const CheckWatcher& watcher_;
    Dice dice_{order_.seed};
    Seconds startup_{};
    CheckReport report_;
};

} // namespace

CheckReport checkProgram(const CheckOrder& order, const CheckWatcher& watcher) {
    return Checker(order, watcher).check();
}

} // namespace tempter
