// A number of any size for each half of a length in a window. Copies, shifts and narrowings share the digits, so only a
// sum takes time.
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

    // As if it shared nothing.
    std::size_t bytes() const { return overhead + sizeof(Digit) * stride_ * places_; }
    // The lowest digit first.
    std::vector<Digit> at(int half) const;

    void prefetch() const {
        constexpr int digitsPerLine = 8;
        for (int index = 0; index < stride_ * places_; index += digitsPerLine)
            __builtin_prefetch(digits_.get() + index);
    }

    // These counts with `halves` added to each length, and then only those in the window.
    struct Part {
        const LengthCounts& whole;
        int halves;
        Window window;
    };
    Part part(int halves, Window within) const {
        return {*this, halves, Window{window_.first + halves, window_.count} & within};
    }
    // The term must be of other counts, and its window not empty.
    void add(const Part& term);

private:
    static constexpr std::size_t overhead = 32;

    // A copy that shares nothing, with at least as wide a window and as many places.
    LengthCounts(const LengthCounts& other, Window window, int places);
    Digit* digitAt(int place, int half) const {
        return digits_.get() + static_cast<std::ptrdiff_t>(place) * stride_ + (skipped_ + half - window_.first);
    }
    void carry();

    // A row for each place, with a digit for each length.
    std::shared_ptr<Digit[]> digits_; // NOLINT(modernize-avoid-c-arrays): the form that takes one allocation
    Window window_;
    int skipped_ = 0; // digits at the start of each row
    int stride_ = 0;
    int places_ = 0;
};

} // namespace tempter
