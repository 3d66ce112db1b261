// Runs one student's program, again and again.
#pragma once

#include "check/trial.h"

namespace tempter {

struct Runner {
    Program program;
    Seconds limit; // for one case alone
    std::function<bool()> isCancelled;
    decltype(&execute) launch;
    Seconds startup{}; // what it takes to answer next to nothing, once that is known

    Trial run(const Cases& cases, QByteArray input, Seconds patience) const {
        Execution execution = launch(program, input, patience, isCancelled);
        return assess(cases, std::move(input), std::move(execution));
    }
    Trial run(const Cases& cases, Seconds patience) const {
        return run(cases, judgeText(cases) + endOfInput, patience);
    }

    // Long enough for a healthy run, where a wrong guess costs only more runs.
    Seconds briefly() const { return std::min(limit, std::max(Seconds(0.25), 10 * startup)); }
};

} // namespace tempter
