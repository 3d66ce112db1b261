#include "check/diagnosis.h"

#include "check/cost.h"
#include "check/shrink.h"
#include "mistakes/recognise.h"

namespace tempter {
namespace {

// `failure` is always a run that really failed, so even a program that is not repeatable is quoted truly.
void shrink(const Runner& runner, Trial& failure) {
    const bool isSlow = failure.flaw == Flaw::TooSlow;
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(20);
    const StillFails stillFails = [&](const Cases& cases) {
        if (Clock::now() > deadline)
            return false;
        Trial trial = runner.run(cases, isSlow ? runner.limit : std::max(runner.briefly(), 2 * failure.run.time));
        const bool fails = trial.flaw == failure.flaw;
        if (fails)
            failure = std::move(trial);
        return fails;
    };
    if (failure.flaw == Flaw::WrongAnswer)
        stillFails({failure.cases.begin(), failure.cases.begin() + failure.at + 1});
    const Cases fewer = withFewerCases(failure.cases, stillFails);
    if (!isSlow && fewer.size() <= fewCases)
        withFewerCases(withSmallerMazes(fewer, stillFails), stillFails);
}

std::optional<Mistake> recognise(const Runner& runner, const Trial& failure, Dice& dice) {
    const Trial survey = runner.run(randomCases(1000, smallMazeCells, dice), runner.limit);
    if (survey.flaw && survey.flaw != Flaw::WrongAnswer)
        return std::nullopt;
    std::vector<Response> responses{{failure.cases.front(), failure.lines.front() == "YES"}};
    for (qsizetype i = 0; i < survey.lines.size(); ++i)
        responses.push_back({survey.cases[i], survey.lines[i] == "YES"});
    return mistakeBehind(responses);
}

} // namespace

bool stumblesOnEnd(const Runner& runner, const Trial& trial) {
    if (trial.flaw == Flaw::TooSlow && !trial.hasEveryAnswer()) { // they may be waiting in its output buffer
        Cases many;
        while (many.size() < 8000)
            many.insert(many.end(), trial.cases.begin(), trial.cases.end());
        const Trial overflowing = runner.run(many, runner.briefly());
        return overflowing.flaw == Flaw::TooSlow && overflowing.lines.size() > std::ssize(many) / 2;
    }
    if (trial.flaw == Flaw::TooSlow || trial.flaw == Flaw::EndlessOutput)
        return trial.hasEveryAnswer();
    if (trial.flaw != Flaw::TooManyAnswers && trial.flaw != Flaw::Crash)
        return false;
    const Trial unended = runner.run(trial.cases, judgeText(trial.cases), runner.limit);
    return unended.lines.size() == std::ssize(trial.cases) && unended.flaw != trial.flaw;
}

void diagnose(const Runner& runner, CheckReport& report, Dice& dice) {
    Trial& failure = *report.failure;
    if (failure.flaw != Flaw::TooSlow || failure.cases.size() > 1)
        shrink(runner, failure);
    const bool isAlone = failure.cases.size() == 1;
    if (failure.flaw == Flaw::TooSlow && isAlone)
        report.cost = costOf(failure.cases.front());
    else if (failure.flaw == Flaw::WrongAnswer && isAlone)
        report.mistake = recognise(runner, failure, dice);
    else if (failure.flaw == Flaw::WrongAnswer && isExplainedByOldGrid(failure.cases))
        report.mistake = Mistake::OldGrid;
}

} // namespace tempter
