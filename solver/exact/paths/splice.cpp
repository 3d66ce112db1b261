#include "exact/paths/splice.h"

#include "exact/graph/trail.h"

#include <boost/pending/disjoint_sets.hpp>
#include <optional>

namespace tempter {

namespace {

class Pieces {
public:
    Pieces(const Graph& graph, const Faces& faces, const Path& edges)
        : graph_(graph), faces_(faces), trail_(graph), pieces_(graph.vertices.size()) {
        for (const int edge : edges)
            toggle(edge);
    }

    Path mainPiece() const { return trail_.path(); }

    // The change in length, if the face joins two pieces.
    std::optional<int> gainAt(int face) {
        std::array<std::size_t, 2> met{};
        std::size_t stretches = 0;
        int gain = 0;
        const std::span sides = faces_.sidesOf(face);
        bool wasUsed = trail_.has(sides.back().edge);
        for (const Faces::Side side : sides) {
            const bool isUsed = trail_.has(side.edge);
            gain += side.length * (isUsed ? -1 : 1);
            if (!isUsed && trail_.degreeOf(side.from) > 0) {
                if (!wasUsed || stretches == met.size()) // a piece only touches the face, or there is a third
                    return std::nullopt;
                met[stretches++] = pieces_.find_set(side.from);
            }
            wasUsed = isUsed;
        }
        return stretches == 2 && met[0] != met[1] ? std::optional(gain) : std::nullopt;
    }

    void joinAt(int face) {
        for (const Faces::Side side : faces_.sidesOf(face))
            toggle(side.edge);
    }

private:
    void toggle(int edge) {
        trail_.toggle(edge);
        pieces_.union_set(graph_.edges[edge].from, graph_.edges[edge].to);
    }

    const Graph& graph_;
    const Faces& faces_;
    Trail trail_;
    // Pieces only ever merge. A vertex that one gives up keeps its set, which at worst hides a later join.
    boost::disjoint_sets_with_storage<> pieces_;
};

} // namespace

Path splice(const Graph& graph, const Faces& faces, const Path& edges) {
    Pieces pieces(graph, faces, edges);
    bool isAnyLeft = true;
    for (int loss = 0; isAnyLeft; loss = 2 * loss + 2) {
        isAnyLeft = false;
        for (int face = 0; face < faces.count(); ++face) {
            const std::optional<int> gain = pieces.gainAt(face);
            if (gain >= -loss)
                pieces.joinAt(face);
            isAnyLeft = isAnyLeft || gain;
        }
    }
    return pieces.mainPiece();
}

} // namespace tempter
