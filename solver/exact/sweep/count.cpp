#include "exact/sweep/count.h"

#include "exact/sweep/state_table.h"

namespace tempter {

namespace {

using Digit = std::uint64_t;

// Returns what is carried out of the top. The term has no more digits than the sum.
Digit addTo(Digit* sum, int sumDigits, const Digit* term, int termDigits) {
    Digit carry = 0;
    for (int index = 0; index < sumDigits; ++index) {
        const Digit part = (index < termDigits ? term[index] : 0) + carry;
        sum[index] += part;
        carry = part < carry || sum[index] < part ? 1 : 0;
    }
    return carry;
}

// The states after one step. Each has a number for every half of a length in the window.
struct CountLayer {
    StateTable states;

    std::vector<Digit> numbers;
    Window window{0, 1};
    int digits = 1;

    std::size_t digitsPerState() const { return static_cast<std::size_t>(window.count) * digits; }
    Digit* numberAt(int state, int half) {
        return &numbers[state * digitsPerState() + static_cast<std::size_t>(half - window.first) * digits];
    }
    std::size_t bytes() const { return numbers.size() * sizeof(Digit) + states.size() * StateTable::bytesPerState; }
};

class Counter {
public:
    explicit Counter(const Plan& plan) : plan_(plan), totals_((plan.range.last - plan.range.first) / 2 + 1, {0}) {
        layer_.states.reset(1);
        layer_.states.numberOf({}, {});
        layer_.numbers = {1};
    }

    PathCounts run(Budget& budget) {
        for (const SweepStep& step : plan_.steps) {
            next_.digits = layer_.digits;
            Stop stop = fillNext(step, budget);
            while (stop == Stop::Done && hasOverflowed_) {
                ++next_.digits;
                stop = fillNext(step, budget);
            }
            if (stop != Stop::Done)
                return {stop};
            for (const auto& [from, added] : finishes_)
                finish(from, added);
            std::swap(layer_, next_);
        }
        return {Stop::Done, std::move(totals_)};
    }

private:
    Stop fillNext(const SweepStep& step, Budget& budget) {
        const std::size_t most = layer_.states.size() * step.fanOut();
        if (most > StateTable::mostStates)
            return Stop::OutOfMemory;
        hasOverflowed_ = false;
        finishes_.clear();
        next_.window = plan_.windowAfter(step);
        next_.states.reset(most);

        next_.numbers.clear();
        const std::size_t room =
            (budget.memory() - std::min(budget.memory(), plan_.bytes())) / 2; // for each of the two layers
        if (const std::size_t digits = most * next_.digitsPerState(); digits > next_.numbers.capacity())
            next_.numbers.reserve(std::min(2 * digits, room / sizeof(Digit)));
        for (int from = 0; from < layer_.states.size() && !hasOverflowed_; ++from) {
            if (next_.bytes() + step.fanOut() * next_.digitsPerState() * sizeof(Digit) > room)
                return Stop::OutOfMemory;
            if (!budget.spend(8 + static_cast<Work>(next_.digitsPerState()) / 2))
                return Stop::OutOfTime;
            plan_.forEachTransition(step, layer_.states[from], layer_.states.tagOf(from),
                                    [&](const Transition& transition) {
                                        if (transition.isWhole)
                                            finishes_.emplace_back(from, 2 * transition.halves + transition.tag.parity);
                                        else
                                            arrive(from, transition);
                                    });
        }
        return Stop::Done;
    }

    void arrive(int from, const Transition& transition) {
        const int first = std::max(layer_.window.first, next_.window.first - transition.halves);
        const int end = std::min(layer_.window.end(), next_.window.end() - transition.halves);
        if (first >= end)
            return;
        const int sumDigits = next_.digits;
        const int termDigits = layer_.digits;
        const Digit* term = layer_.numberAt(from, first);
        if (std::all_of(term, term + std::ptrdiff_t{end - first} * termDigits, [](Digit digit) { return digit == 0; }))
            return;
        const std::size_t to = next_.states.numberOf(transition.state, transition.tag);
        next_.numbers.resize(std::max(next_.numbers.size(), (to + 1) * next_.digitsPerState()));
        Digit* sum = next_.numberAt(static_cast<int>(to), first + transition.halves);
        Digit carried = 0;
        for (int half = first; half < end; ++half, sum += sumDigits, term += termDigits)
            carried |= addTo(sum, sumDigits, term, termDigits);
        hasOverflowed_ = hasOverflowed_ || carried != 0;
    }

    void finish(int from, int added) {
        for (int half = layer_.window.first; half < layer_.window.end(); ++half) {
            const int length = 2 * half + added;
            if (length < plan_.range.first || length > plan_.range.last)
                continue;
            std::vector<Digit>& total = totals_[(length - plan_.range.first) / 2];
            total.resize(layer_.digits + 1); // fewer than 2^64 terms go into it
            addTo(total.data(), static_cast<int>(total.size()), layer_.numberAt(from, half), layer_.digits);
        }
    }

    const Plan& plan_;
    std::vector<std::vector<Digit>> totals_;
    CountLayer layer_;
    CountLayer next_;
    bool hasOverflowed_ = false;                // then the step is taken again, with longer numbers
    std::vector<std::pair<int, int>> finishes_; // the step's whole paths: from which state, and adding what
};

} // namespace

PathCounts countPaths(const Plan& plan, Budget& budget) {

    return Counter(plan).run(budget);
}

} // namespace tempter
