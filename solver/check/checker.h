// Checks a student's program against the exact engine: finds a failure, shrinks it and names its cause.
#pragma once

#include "check/report.h"

namespace tempter {

struct CheckOrder {
    static constexpr Seconds usualLimit{2};

    Program program;
    Seconds limit = usualLimit; // for one case alone
    std::uint64_t seed = 1;
    std::vector<Maze> own;               // the user's, tried first
    decltype(&execute) launch = execute; // how the program is run
};

struct CheckProgress {
    Count passed = 0;
    bool isShrinking = false;
};

struct CheckWatcher {
    std::function<bool()> isCancelled;
    std::function<void(CheckProgress)> onProgress;
};

// Throws NotStarted, or Interrupted once it is cancelled.
CheckReport checkProgram(const CheckOrder& order, const CheckWatcher& watcher = {});

} // namespace tempter
