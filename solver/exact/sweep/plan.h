// A sweep's steps, one for each vertex, with the choices that it has for its edges to later vertices.
#pragma once

#include "exact/bounds/prices.h"
#include "exact/length_set.h"
#include "exact/sweep/frontier.h"
#include "exact/sweep/order.h"

namespace tempter {

struct Choice {
    int count = 0; // of edges taken
    std::array<int, 2> edges{};
    std::array<int, 2> slots{}; // that they lead to
    int length = 0;
    Prices::Amount price = 0; // of all the edges that the step decides
};

struct Step {
    int slot = 0;
    Frontier anchors; // the entry or exit, if it joins the frontier here
    Prices::Amount missedPrice = 0;
    // First the choice of no edge, then those of one, then those of two.
    std::array<Choice, 11> choices;
    int singlesEnd = 0;
    int pairsEnd = 0;
    // Neighbours that this leaves with one undecided edge. If such a one has no edge yet the path misses it, and saying
    // so now merges states.
    struct Stranded {
        int slot = 0;
        Prices::Amount price = 0;
    };
    std::array<Stranded, 4> stranded;
    int strandedCount = 0;
    // The most steps that a path can have among the edges decided so far, and among the rest.
    int mostBehind = 0;
    int mostAhead = 0;

    // The most states that one state can lead to.
    std::size_t fanOut() const { return std::max(singlesEnd - 1, pairsEnd - singlesEnd + 1); }

    // Calls visit(choice's number, outcome, next state, price) for each choice that the state allows.
    void forEachChoice(Frontier state, const auto& visit) const {
        state.add(anchors);
        const int held = state[slot];
        state.set(slot, Frontier::Untouched);
        const int end = held == Frontier::Passed ? 1 : held == Frontier::Untouched ? pairsEnd : singlesEnd;
        const bool needsEdge = held != Frontier::Passed && held != Frontier::Untouched;
        for (int number = needsEdge ? 1 : 0; number < end; number = number == 0 ? singlesEnd : number + 1) {
            const Choice& choice = choices[number];
            Frontier next = state;
            Frontier::Outcome outcome = Frontier::Outcome::Open;
            Prices::Amount price = choice.price;
            if (choice.count == 2)
                outcome = next.join(choice.slots[0], choice.slots[1]);
            else if (choice.count == 1)
                outcome = next.extend(held, choice.slots[0]);
            else if (held == Frontier::Untouched)
                price += missedPrice;
            if (outcome != Frontier::Outcome::Dead) {
                price += strand(next);
                visit(number, outcome, next, price);
            }
        }
    }

    Prices::Amount strand(Frontier& state) const {
        Prices::Amount price = 0;
        for (const Stranded& vertex : std::span(stranded).first(strandedCount)) {
            if (state[vertex.slot] == Frontier::Untouched) {
                state.set(vertex.slot, Frontier::Passed);
                price += vertex.price;
            }
        }
        return price;
    }
};

// What a sweep keeps for a state beside its lengths.
struct Tag {
    Prices::Amount price = 0; // the lowest of all the ways to it
    int parity = 0;           // of those lengths, which the frontier's colours fix; so a sweep keeps their halves
};

// Halves of lengths, rounded down.
struct Window {
    int first = 0;
    int count = 0;

    int end() const { return first + count; }
};

struct Plan {
    LengthSet::Run range;
    Prices::Amount allowance = 0;
    std::vector<Step> steps;

    // Outside it, the stretches laid so far cannot be part of a path whose length is in the range.
    Window windowAfter(const Step& step) const {
        const int first = std::max(range.first - step.mostAhead, 0) / 2;
        return {first, std::max(std::min(range.last, step.mostBehind) / 2 - first, 0) + 1};
    }
};

// The edges that a path with a length in the range can use: it can afford them, and they are not too far out of its
// way.
EdgeMask usableEdges(const Graph& graph, const Prices& prices, LengthSet::Run range);

Plan planSweep(const Graph& graph, const EdgeMask& usable, const SweepOrder& order, const Prices& prices,
               LengthSet::Run range);

} // namespace tempter
