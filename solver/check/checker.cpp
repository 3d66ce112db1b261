#include "check/checker.h"

#include "check/cost.h"
#include "check/diagnosis.h"

namespace tempter {
namespace {

using namespace std::chrono_literals;

constexpr int batchSize = 1000;
constexpr Seconds noticeable{0.1};

bool canBeAsked(const Maze& maze) {
    return maze.isComplete() && maze.steps() >= 1;
}

class Checker {
public:
    Checker(const Program& program, JudgeLimits judge, const CheckOrder& order, const CheckWatcher& watcher)
        : order_(order), watcher_(watcher), runner_(order.runnerFor(program, watcher.isCancelled)) {
        report_.judge = judge;
        if (judge.bindsMemory && !judge.isHeapOnly)
            runner_.mostMemory = judge.memory;
    }

    CheckReport check() {
        Cases own = answerableOf(order_, watcher_.isCancelled);
        report_.ownLeftOut =
            std::ranges::count_if(order_.own, [](const Maze& maze) { return !canBeAsked(maze) && maze != Maze(); });
        report_.ownUndecided = std::ranges::count_if(order_.own, canBeAsked) - std::ssize(own);
        // A failure within the judge's limits says more than one beyond them, so the larger mazes come last.
        const auto larger = std::stable_partition(own.begin(), own.end(), suitsJudge);
        if (passesSample() && passesOwn({own.begin(), larger}) && passes(tinyCases()) &&
            passes(randomCases(2 * batchSize, smallMazeCells, dice_)) && passes(edgeCases()) &&
            passes(randomCases(3 * batchSize, judgeMostSide * judgeMostSide, dice_)) && passesHeavy() &&
            passes(longCases()) && passesOwn({larger, own.end()})) {
            tryUntidyInput();
        } else if (report_.failure->flaw != Flaw::IgnoresEnd) {
            watcher_.tell({CheckStage::Shrinking, report_.passed});
            diagnose(runner_, report_, dice_);
        }
        return report_;
    }

private:
    Trial run(const Cases& cases, Seconds limit) {
        Trial trial = runner_.run(cases, limit);
        spent_ += trial.run.time;
        report_.memory = std::max(report_.memory, trial.run.memory);
        return trial;
    }

    bool fail(Trial trial) {
        report_.failure = std::move(trial);
        return false;
    }

    bool failToEnd(Trial trial) {
        trial.flaw = Flaw::IgnoresEnd;
        return fail(std::move(trial));
    }

    // The judge's input is no shorter than the sample, so the sample must fit its limit.
    bool passesSample() {
        const Cases sample = sampleCases();
        Trial trial = run(sample, report_.judge.bindsTime && !order_.limit ? report_.judge.time : runner_.limit);
        report_.startup = runner_.startup = trial.flaw == Flaw::TooSlow ? Seconds{} : trial.run.time;
        if (stumblesOnEnd(runner_, trial))
            return failToEnd(std::move(trial));
        if (trial.flaw)
            return fail(std::move(trial));
        const QByteArray last = judgeText(Cases{sample.back()}) + endOfInput;
        Trial readOn = runner_.run({sample.back()}, last + last, runner_.limit);
        return readOn.flaw != Flaw::TooManyAnswers || failToEnd(std::move(readOn));
    }

    // Every one is run, however long that takes.
    bool passesOwn(const Cases& own) {
        if (passes(own, Seconds::max()))
            return true;
        const Trial& failure = *report_.failure;
        const qsizetype at = failure.flaw == Flaw::WrongAnswer ? failure.at : failure.lines.size();
        if (at < std::ssize(failure.cases) && (failure.flaw == Flaw::WrongAnswer || failure.flaw == Flaw::Crash))
            report_.ownMaze = std::ranges::find(order_.own, failure.cases[at]) - order_.own.begin();
        else if (failure.cases.size() == 1)
            report_.ownMaze = std::ranges::find(order_.own, failure.cases.front()) - order_.own.begin();
        return false;
    }

    bool passes(const Cases& cases) { return passes(cases, runner_.limit / 2 + 6 * runner_.startup); }

    // Leaves the rest out once the program has had `budget` for them.
    bool passes(const Cases& cases, Seconds budget) {
        spent_ = {};
        for (auto from = cases.begin(); from != cases.end();) {
            if (spent_ > budget) {
                report_.isPartial = true;
                break;
            }
            const auto to = from + std::min<std::ptrdiff_t>(batchSize, cases.end() - from);
            const std::optional<qsizetype> done = passedOf({from, to}, runner_.limit / 2 + runner_.startup);
            if (!done)
                return false;
            from += *done;
            report_.passed += *done;
            watcher_.tell({CheckStage::Answering, report_.passed});
        }
        return true;
    }

    // How many of the first cases it passed: at least one, or else it has failed. The limit is for one case alone, so a
    // run of many that is stopped proves nothing yet.
    std::optional<qsizetype> passedOf(const Cases& cases, Seconds patience) {
        Trial trial = run(cases, cases.size() == 1 ? runner_.limit : patience);
        if (!trial.flaw)
            return std::ssize(cases);
        if (trial.flaw != Flaw::TooSlow || cases.size() == 1) {
            fail(std::move(trial));
            return std::nullopt;
        }
        // Its output shows how far it got, unless that is waiting in a buffer.
        const qsizetype answered = std::min<qsizetype>(trial.lines.size(), std::ssize(cases) - 1);
        if (trial.at < answered)
            return passedOf({cases.begin(), cases.begin() + trial.at + 1}, patience * 2);
        if (answered == 0)
            return passedByHalves(cases);
        const Seconds before = spent_;
        if (!passedOf({cases[answered]}, patience))
            return std::nullopt;
        return spent_ - before < runner_.briefly() && isTrap(trial, answered) ? std::nullopt
                                                                              : std::optional(answered + 1);
    }

    // For cases that together took too long. If the first half is quick, what holds the program up is in the second.
    std::optional<qsizetype> passedByHalves(const Cases& cases) {
        const qsizetype half = std::ssize(cases) / 2;
        const Seconds before = spent_;
        const std::optional<qsizetype> first = passedOf({cases.begin(), cases.begin() + half}, runner_.briefly());
        if (first != half || spent_ - before > runner_.briefly() / 4 + runner_.startup)
            return first;
        const std::optional<qsizetype> second = passedOf({cases.begin() + half, cases.end()}, runner_.briefly());
        return second ? std::optional(half + *second) : std::nullopt;
    }

    // Whether a case that is quick alone never ends after the earlier ones.
    bool isTrap(const Trial& stopped, qsizetype answered) {
        const Cases earlier(stopped.cases.begin(), stopped.cases.begin() + answered);
        const Trial without = run(earlier, stopped.limit / 2);
        if (without.flaw)
            return false;
        Trial with =
            run({stopped.cases.begin(), stopped.cases.begin() + answered + 1}, runner_.limit + without.run.time);
        return with.flaw && !fail(std::move(with));
    }

    bool passesHeavy() {
        const Cases heavy = heavyCases();
        Seconds apart{};
        for (const Maze& maze : heavy) {
            Trial trial = run({maze}, runner_.limit + runner_.startup);
            if (trial.flaw)
                return fail(std::move(trial));
            ++report_.passed;
            const Seconds time = std::max(Seconds{}, trial.run.time - runner_.startup);
            apart += time;
            if (time > noticeable + runner_.startup) // start-up varies by as much again
                report_.timings.push_back({maze, time, costOf(maze)});
        }
        if (apart > report_.judge.time)
            return true;
        Trial together = run(heavy, runner_.limit + runner_.startup + 2 * apart);
        if (together.flaw)
            return fail(std::move(together));
        if (const Seconds time = together.run.time - runner_.startup; time > 2 * (apart + noticeable) + runner_.startup)
            report_.slowTogether = time;
        return true;
    }

    void tryUntidyInput() {
        const auto trips = [this](const char* lineEnd) {
            const Cases sample = sampleCases();
            const QByteArray input = judgeText(sample).append(endOfInput).replace('\n', lineEnd);
            return runner_.run(sample, input, runner_.limit + runner_.startup).flaw.has_value();
        };
        report_.tripsOnTrailingSpaces = trips(" \n");
        report_.tripsOnCrLf = trips("\r\n");
    }

    const CheckOrder& order_;
    const CheckWatcher& watcher_;
    Dice dice_{order_.seed};
    Runner runner_;
    Seconds spent_{}; // by the program, on the set of cases in hand
    CheckReport report_;
};

} // namespace

Cases answerableOf(const CheckOrder& order, const IsCancelled& isCancelled) {
    Cases cases;
    for (const Maze& maze : order.own)
        if (canBeAsked(maze) && order.key->verdictOn(maze, {.deadline = Clock::now() + 10s,
                                                            .isCancelled = isCancelled}) != Verdict::Unknown)
            cases.push_back(maze);
    return cases;
}

CheckReport checkProgram(const Program& program, JudgeLimits judge, const CheckOrder& order,
                         const CheckWatcher& watcher) {
    return Checker(program, judge, order, watcher).check();
}

} // namespace tempter
