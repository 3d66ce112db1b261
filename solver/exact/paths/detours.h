// Finds paths by re-routing one. Where a path runs along a face in one stretch, it can go round the other way
// instead, which takes constant time and so suits blocks of any size. It proves no length impossible.
#pragma once

#include "exact/base/budget.h"
#include "exact/base/chance.h"
#include "exact/graph/faces.h"
#include "exact/paths/cursor.h"

namespace tempter {

class Detours {
public:
    // Keeps a path for every new length that it passes.
    Detours(const Graph& graph, const Faces& faces, KnownPaths& known);

    // From the longest path known, takes every detour that makes it longer, until none is left or it reaches the aim.
    void grow(int aim, Budget& budget);
    // Works down through the gaps among the lengths found, by shortcuts from the path above each.
    void fill(const LengthSet& wanted, Budget& budget);
    // From the known path nearest to the aim, takes detours at random, preferring ever more those towards it.
    void anneal(int aim, Budget& budget);
    // Detours alone rarely get into a part of the maze that the path has shut itself out of. This cuts out a stretch
    // of the longest path to take another way round some wall, grows again, and undoes it all if that lost much.
    void leap(int aim, Budget& budget);

private:
    // The change in length, if the path can go round the face the other way.
    std::optional<int> gainAt(int face) const;
    void take(int face);
    void toggle(int edge);
    void growFromWaiting(int aim, Budget& budget);
    int startFor(int aim, int nearest, bool mayBeShorter) const;
    void descend(std::vector<int>& gaps, Budget& budget);
    bool cutAcross(int face, int side);

    const Graph& graph_;
    const Faces& faces_;
    const KnownPaths& known_;
    Cursor cursor_;
    Chance chance_;
    double meanEdge_;
    int stride_;
    std::vector<int> waiting_; // faces
    std::vector<int> undo_;    // edges
    bool isLeaping_ = false;
};

} // namespace tempter
