#include "exact/graph/graph.h"

namespace tempter {

int Graph::lengthOf(const Path& path) const {
    int length = 0;
    for (const int edge : path)
        length += edges[edge].length;
    return length;
}

Path Graph::shortestPath() const {
    Path path;
    for (int here = entry; here != exit;) {
        const Link link = *std::ranges::find_if(vertices[here].links(), [&](Link candidate) {
            return vertices[candidate.to].toExit + edges[candidate.edge].length == vertices[here].toExit;
        });
        path.push_back(link.edge);
        here = link.to;
    }
    return path;
}

std::vector<Link> Graph::inOrder(const Path& path) const {
    std::vector<std::uint8_t> isAhead(edges.size());
    for (const int edge : path)
        isAhead[edge] = 1;
    std::vector<Link> links;
    links.reserve(path.size());
    for (int here = entry;; here = links.back().to) {
        const std::span around = vertices[here].links();
        const auto link = std::ranges::find_if(around, [&](Link candidate) { return isAhead[candidate.edge]; });
        if (link == around.end())
            return links;
        isAhead[link->edge] = 0;
        links.push_back(*link);
    }
}

} // namespace tempter
