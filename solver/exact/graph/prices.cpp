#include "exact/graph/prices.h"

namespace tempter {

int colourBound(const Graph& graph, bool shaded) {
    int bound = 0;
    for (int vertex = 0; vertex < graph.vertexCount(); ++vertex)
        if (isShaded(graph.vertices[vertex].cell) == shaded)
            bound += Graph::isEnd(vertex) ? 1 : 2;
    for (int edge = 0; edge < graph.edgeCount(); ++edge)
        bound += 2 * graph.innerCells(edge, shaded);
    return bound;
}

int colourBound(const Graph& graph) {
    return std::min(colourBound(graph, true), colourBound(graph, false));
}

Prices colourPrices(const Graph& graph) {
    const bool shaded = colourBound(graph, true) < colourBound(graph, false);
    Prices prices{.total = colourBound(graph, shaded) * Prices::perStep};
    prices.missedVertex.reserve(graph.vertices.size());
    for (const Vertex& vertex : graph.vertices)
        prices.missedVertex.push_back(isShaded(vertex.cell) == shaded ? 2 * Prices::perStep : 0);
    prices.edge.reserve(graph.edges.size());
    for (int edge = 0; edge < graph.edgeCount(); ++edge)
        prices.edge.push_back(2 * Prices::perStep * graph.innerCells(edge, shaded));
    return prices;
}

} // namespace tempter
