// The faces of a block: the squares between its cells, the rings around its walls, and the outside.
#pragma once

#include "exact/graph/graph.h"

namespace tempter {

class Faces {
public:
    // An edge of a face, going round it.
    struct Side {
        int from;
        int edge;
        int length; // the edge's, at hand
    };

    explicit Faces(const Graph& graph);

    int count() const { return static_cast<int>(begins_.size()) - 1; }
    std::span<const Side> sidesOf(int face) const {
        return {sides_.data() + begins_[face], sides_.data() + begins_[face + 1]};
    }
    const std::array<int, 2>& beside(int edge) const { return beside_[edge]; }
    int across(int face, int edge) const { return beside_[edge][beside_[edge][0] == face ? 1 : 0]; }

private:
    std::vector<Side> sides_;
    std::vector<int> begins_;
    std::vector<std::array<int, 2>> beside_;
};

} // namespace tempter
