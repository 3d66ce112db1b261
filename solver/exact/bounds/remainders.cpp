#include "exact/bounds/remainders.h"

#include <bitset>

namespace tempter {

LengthSet withPossibleRemainders(const Graph& graph, const LengthSet& lengths) {
    constexpr int mostRemainders = 64;
    const int pitch = graph.pitch();
    const int modulus = 2 * pitch;
    if (pitch < 2 || modulus > mostRemainders)
        return lengths;

    std::vector<std::bitset<mostRemainders>> reached(graph.vertices.size());
    std::vector<std::pair<int, int>> waiting{{Graph::entry, 0}};
    while (!waiting.empty()) {
        const auto [vertex, remainder] = waiting.back();
        waiting.pop_back();
        for (const Link link : graph.vertices[vertex].links()) {
            const int next = (remainder + graph.edges[link.edge].length) % modulus;
            if (!reached[link.to][next] && !Graph::isEnd(link.to))
                waiting.emplace_back(link.to, next);
            reached[link.to].set(next);
        }
    }
    LengthSet possible;
    for (const int length : lengths.members())
        if (reached[Graph::exit][length % modulus])
            possible.insert(length);
    return possible;
}

} // namespace tempter
