#include "exact/sweep/plan.h"

#include <bit>

namespace tempter {

namespace {

// From the choices of one edge, each with the price of taking it less that of missing it.
void completeChoices(Step& step, Prices::Amount missingAll) {
    step.pairsEnd = step.singlesEnd;
    for (int one = 1; one < step.singlesEnd; ++one) {
        for (int other = one + 1; other < step.singlesEnd; ++other) {
            const Choice& a = step.choices[one];
            const Choice& b = step.choices[other];
            step.choices[step.pairsEnd++] = {
                2, {a.edges[0], b.edges[0]}, {a.slots[0], b.slots[0]}, a.length + b.length, a.price + b.price};
        }
    }
    for (Choice& choice : std::span(step.choices).first(step.pairsEnd))
        choice.price += missingAll;
}

} // namespace

EdgeMask usableEdges(const Graph& graph, const Prices& prices, LengthSet::Run range) {
    EdgeMask usable(graph.edges.size());
    for (int number = 0; number < graph.edgeCount(); ++number) {
        const Edge& edge = graph.edges[number];
        const Vertex& from = graph.vertices[edge.from];
        const Vertex& to = graph.vertices[edge.to];
        usable[number] = prices.taken(number) <= prices.allowance(range.first) &&
                         edge.length + std::min(from.fromEntry + to.toExit, to.fromEntry + from.toExit) <= range.last;
    }
    return usable;
}

Plan planSweep(const Graph& graph, const EdgeMask& usable, const SweepOrder& order, const Prices& prices,
               LengthSet::Run range) {
    constexpr int unseen = -1;
    constexpr int done = -2;
    std::vector<int> slots(graph.vertices.size(), unseen);
    std::uint32_t taken = 0;

    int behind = 0; // cells: a path has fewer steps than that
    std::vector<Step> steps(order.vertices.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
        Step& step = steps[index];
        const auto slotOf = [&](int vertex) {
            if (slots[vertex] == unseen) {
                slots[vertex] = std::countr_one(taken);
                taken |= 1U << slots[vertex];
                ++behind;
                if (Graph::isEnd(vertex))
                    step.anchors.set(slots[vertex], Frontier::Anchored);
            }
            return slots[vertex];
        };
        const int vertex = order.vertices[index];
        step.slot = slotOf(vertex);
        step.missedPrice = prices.missedVertex[vertex];
        step.singlesEnd = 1;
        Prices::Amount missingAll = 0;
        for (const auto [to, edge] : graph.vertices[vertex].links()) {
            if (!usable[edge] || slots[to] == done)
                continue;
            const int length = graph.edges[edge].length;

            step.choices[step.singlesEnd++] = {1, {edge}, {slotOf(to)}, length, -prices.edge[edge]};
            missingAll += prices.missed(edge);
            behind += length - 1;
        }
        completeChoices(step, missingAll);
        slots[vertex] = done;
        const auto isUndecided = [&](Link link) { return usable[link.edge] && slots[link.to] != done; };
        for (const Link link : graph.vertices[vertex].links())
            if (isUndecided(link) && std::ranges::count_if(graph.vertices[link.to].links(), isUndecided) <= 1)
                step.stranded[step.strandedCount++] = {slots[link.to], prices.missedVertex[link.to]};
        taken &= ~(1U << step.slot);
        step.mostBehind = behind;

        step.mostAhead = std::popcount(taken) - behind; // the frontier's cells count on both sides
    }
    for (Step& step : steps)
        step.mostAhead += behind;
    return {range, prices.allowance(range.first), std::move(steps)};
}

} // namespace tempter
