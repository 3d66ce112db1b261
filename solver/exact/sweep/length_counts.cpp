#include "exact/sweep/length_counts.h"

#include <numeric>

namespace tempter {

namespace {

// These two are told that their rows do not overlap, or the compiler would not use vector instructions.
void addRow(LengthCounts::Digit* __restrict sums, const LengthCounts::Digit* __restrict terms, int count) {
    for (int index = 0; index < count; ++index)
        sums[index] += terms[index];
}

void carryRow(LengthCounts::Digit* __restrict low, LengthCounts::Digit* __restrict high, int count) {
    for (int index = 0; index < count; ++index) {
        high[index] += low[index] >> LengthCounts::digitBits;
        low[index] &= ~LengthCounts::Digit{0} >> 1;
    }
}

} // namespace

LengthCounts::LengthCounts(const LengthCounts& other, Window window, int places)
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    : digits_(std::make_shared_for_overwrite<Digit[]>(static_cast<std::size_t>(window.count) * places)),
      window_(window), stride_(window.count), places_(places) {
    Digit* filled = digits_.get();
    for (int place = 0; place < other.places_; ++place) {
        Digit* own = digitAt(place, other.window_.first);
        std::fill(filled, own, 0);
        filled = std::copy_n(other.digitAt(place, other.window_.first), other.window_.count, own);
    }
    std::fill(filled, digitAt(places, window.first), 0);
}

LengthCounts LengthCounts::one() {
    LengthCounts counts({}, {0, 1}, 1);
    *counts.digitAt(0, 0) = 1;
    return counts;
}

std::vector<LengthCounts::Digit> LengthCounts::at(int half) const {
    std::vector<Digit> number(std::max(places_, 1));
    if (half >= window_.first && half < window_.end())
        for (int place = 0; place < places_; ++place)
            number[place] = *digitAt(place, half);
    return number;
}

void LengthCounts::carry() {
    for (int place = 0; place < places_; ++place) {
        if (place + 1 == places_) {
            const Digit* top = digitAt(place, window_.first);
            if (std::accumulate(top, top + window_.count, Digit{0}, std::bit_or()) >> digitBits == 0)
                return;
            *this = LengthCounts(*this, window_, places_ + 1);
        }
        carryRow(digitAt(place, window_.first), digitAt(place + 1, window_.first), window_.count);
    }
}

void LengthCounts::add(const Part& term) {
    if (!digits_) {
        *this = term.whole;
        skipped_ += term.window.first - term.halves - window_.first;
        window_ = term.window;
        return;
    }
    *this = LengthCounts(*this, window_ | term.window, std::max(places_, term.whole.places_));
    for (int place = 0; place < term.whole.places_; ++place)
        addRow(digitAt(place, term.window.first), term.whole.digitAt(place, term.window.first - term.halves),
               term.window.count);
    carry();
}

} // namespace tempter
