#include "exact/bounds/rows.h"

#include <cmath>

namespace tempter {

std::vector<Row> vertexRows(const Graph& graph) {
    std::vector<Row> rows(graph.vertices.size());
    for (int vertex = 0; vertex < graph.vertexCount(); ++vertex) {
        for (const Link link : graph.vertices[vertex].links())
            rows[vertex].terms.plus.push_back(link.edge);
        rows[vertex].terms.most = Graph::isEnd(vertex) ? 1 : 2;
        rows[vertex].least = Graph::isEnd(vertex) ? 1 : 0;
    }
    return rows;
}

std::vector<Row> rowsOf(std::vector<Inequality> inequalities) {
    std::ranges::sort(inequalities);
    inequalities.erase(std::unique(inequalities.begin(), inequalities.end()), inequalities.end());
    std::vector<Row> rows;
    rows.reserve(inequalities.size());
    for (Inequality& inequality : inequalities) {
        const int least = -static_cast<int>(inequality.minus.size());
        rows.push_back({std::move(inequality), least});
    }
    return rows;
}

// For any multipliers m,  sum(length x) = sum(m row) + sum(rest x),  where `rest` is what the rows leave of each edge's
// length. Each row and each x is then bounded by the end of its range that makes its term the largest.
Prices pricesBy(const Graph& graph, std::span<const Row> rows, std::span<const double> multipliers, double scale,
                int weight) {
    Prices prices{.missedVertex = std::vector<Prices::Amount>(graph.vertices.size())};
    prices.edge.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges)
        prices.edge.push_back(weight * Prices::perStep * edge.length);
    for (int number = 0; number < std::ssize(rows); ++number) {
        const double scaled = multipliers[number] * scale;
        const Prices::Amount multiplier = std::abs(scaled) < 1e12 ? std::llround(scaled) : 0; // no overflow, no NaN
        const Row& row = rows[number];
        prices.total += multiplier * (multiplier > 0 ? row.terms.most : row.least);
        for (const int edge : row.terms.plus)
            prices.edge[edge] -= multiplier;
        for (const int edge : row.terms.minus)
            prices.edge[edge] += multiplier;
        if (number < graph.vertexCount() && multiplier > 0)
            prices.missedVertex[number] = multiplier * row.terms.most;
    }
    for (int edge = 0; edge < graph.edgeCount(); ++edge)
        prices.total += prices.missed(edge);
    return prices;
}

} // namespace tempter
