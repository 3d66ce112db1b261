// What the best fractional solutions of a block's linear program have in common. Where a path goes against that it has
// probably lost steps, so that is where to work on it. Nothing is proved from it.
#pragma once

#include "exact/graph/graph.h"

namespace tempter {

class Advice {
public:
    // From the share of each edge in a solution that lies amid the best ones.
    Advice(const Graph& graph, std::span<const double> shares)
        : isAgainst_(graph.edges.size()), needs_(graph.vertices.size()) {
        constexpr double slight = 0.04;
        for (int edge = 0; edge < graph.edgeCount(); ++edge)
            isAgainst_[edge] = {shares[edge] > 1 - slight, shares[edge] < slight};
        for (int vertex = 0; vertex < graph.vertexCount(); ++vertex) {
            double sum = 0;
            for (const Link link : graph.vertices[vertex].links())
                sum += shares[link.edge];
            needs_[vertex] = sum > 2 * (1 - slight) ? 1 : 0;
        }
    }

    bool isAgainst(int edge, bool isTaken) const { return isAgainst_[edge][isTaken]; }
    bool needs(int vertex) const { return needs_[vertex] != 0; }

private:
    std::vector<std::array<bool, 2>> isAgainst_;
    std::vector<std::uint8_t> needs_;
};

} // namespace tempter
