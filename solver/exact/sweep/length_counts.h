// A number of any size for each half of a length in a window. Sums are made in place, and the digits can be handed on
// whole, so most steps of a sweep allocate nothing.
#pragma once

#include "exact/sweep/plan.h"

#include <memory>

namespace tempter {

class LengthCounts {
public:
    // A digit leaves its top bit free for the carry, so that a row of them is added by vector instructions.
    using Digit = std::uint64_t;
    static constexpr int digitBits = 63;

    // All 0.
    LengthCounts() = default;
    // 1 for the length 0.
    static LengthCounts one();

    std::size_t bytes() const { return overhead + sizeof(Digit) * stride_ * places_; }
    // The lowest digit first.
    std::vector<Digit> at(int half) const;

    // What stays within a window once `halves` is added to each length.
    struct Shift {
        int halves = 0;
        Window window;
    };
    Shift shifted(int halves, Window within) const {
        return {halves, Window{window_.first + halves, window_.count} & within};
    }
    // The term must be other counts, and the shift one of its own that is not empty.
    void add(const LengthCounts& term, Shift shift);
    void add(LengthCounts&& term, Shift shift);

private:
    static constexpr std::size_t overhead = 16;

    // To a window that holds its own, and to at least as many places.
    void widen(Window window, int places);
    Digit* digitAt(int place, int half) const {
        return digits_.get() + static_cast<std::ptrdiff_t>(place) * stride_ + (skipped_ + half - window_.first);
    }

    // A row for each place, with a digit for each length.
    std::unique_ptr<Digit[]> digits_; // NOLINT(modernize-avoid-c-arrays): a vector would clear them first
    Window window_;
    int skipped_ = 0; // digits at the start of each row
    int stride_ = 0;
    int places_ = 0;
};

} // namespace tempter
