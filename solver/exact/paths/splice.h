// Makes one path of a path with islands, which is what the relaxation finds. Where two of the pieces each run along a
// face in one stretch, going round it by the two gaps instead joins them.
#pragma once

#include "exact/graph/faces.h"

namespace tempter {

// The edges must meet the entry and the exit once, and every other vertex twice or not at all. Joins that lose the
// least come first, and islands that no face joins are left out.
Path splice(const Graph& graph, const Faces& faces, const Path& edges);

} // namespace tempter
