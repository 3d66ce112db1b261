// All that is known of one maze so far, as a value that can cross to another thread.
#pragma once

#include "exact/spectrum.h"

#include <map>
#include <string>

namespace tempter {

// In decimal, by length. The numbers outgrow 128 bits on an empty 14x14.
using WalkCounts = std::map<int, std::string>;

struct Insight {
    enum class State : std::uint8_t { Thinking, Done, OutOfTime, OutOfMemory };

    State state = State::Thinking;
    std::optional<Spectrum> spectrum; // none at first
    WalkCounts counts;
    bool isCountOutOfReach = false; // for the maze's own T

    Reason reasonFor(int steps) const { return spectrum ? spectrum->reasonFor(steps) : Reason::OutOfTime; }
    Verdict verdictFor(int steps) const { return verdictOf(reasonFor(steps)); }
};

} // namespace tempter
