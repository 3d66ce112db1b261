#include "render/tree_layout.h"

#include <limits>

namespace tempter {
namespace {

class Layout {
public:
    explicit Layout(const Unfolded& opened) : opened_(opened) {}

    std::vector<TreeNode> nodes;

    // The fold takes the first lane that is free under it and under its line of first children.
    void hang(const Fold& fold, Cell cell, int parent, int firstLane) {
        int lane = firstLane;
        for (const Fold* link = &fold; link; link = childrenOf(*link).empty() ? nullptr : &childrenOf(*link).front())
            if (lanesTaken_.contains(link->depth))
                lane = std::max(lane, lanesTaken_[link->depth] + 1);
        place(fold, cell, parent, lane);
    }

private:
    std::span<const Fold> childrenOf(const Fold& fold) const {
        const auto found = opened_.find(fold.enteredAt);
        return found == opened_.end() ? std::span<const Fold>() : found->second;
    }

    void place(const Fold& fold, Cell cell, int parent, int lane) {
        const std::span<const Fold> children = childrenOf(fold);
        const int index = static_cast<int>(nodes.size());
        nodes.push_back({fold, cell, lane, parent, !children.empty()});
        lanesTaken_[fold.depth] = lane;
        for (const Fold& child : children)
            hang(child, neighbour(cell, child.move), index, lane);
    }

    const Unfolded& opened_;
    std::map<int, int> lanesTaken_; // by depth
};

} // namespace

std::vector<TreeNode> layOutTree(const Moment& moment, Cell start, const Unfolded& opened, int firstDepth,
                                 int lastDepth) {
    Layout layout(opened);
    const int deepest = std::min(lastDepth, static_cast<int>(moment.walk.size()) - 1);
    for (int depth = firstDepth; depth <= deepest; ++depth)
        layout.nodes.push_back(
            {{.enteredAt = moment.branch[depth], .depth = depth}, moment.walk[depth], 0, depth - firstDepth - 1});
    // The deepest first, so that an opened subtree passes under those to its right, and no lines cross.
    for (int depth = deepest + 1; depth >= (firstDepth == 0 ? 0 : firstDepth + 1); --depth)
        for (const Fold& fold : std::ranges::equal_range(moment.folds, depth, {}, &Fold::depth))
            layout.hang(fold, depth == 0 ? start : neighbour(moment.walk[depth - 1], fold.move), depth - firstDepth - 1,
                        depth == 0 ? 0 : 1);
    return std::move(layout.nodes);
}

std::vector<Cell> walkTo(const Moment& moment, std::span<const TreeNode> nodes, int index) {
    std::vector<Cell> walk(nodes[index].fold.depth + 1);
    for (; index >= 0 && !nodes[index].isOnBranch(); index = nodes[index].parent)
        walk[nodes[index].fold.depth] = nodes[index].cell;
    if (index >= 0)
        std::copy_n(moment.walk.begin(), nodes[index].fold.depth + 1, walk.begin());
    return walk;
}

Position momentOf(const TreeNode& node) {
    return node.fold.ending == Ending::Explored ? node.fold.enteredAt : node.fold.leftAt - 1;
}

int nodeBeside(std::span<const TreeNode> nodes, int index, Move direction) {
    const Cell ahead = neighbour({}, direction);
    int nearest = index;
    int leastCost = std::numeric_limits<int>::max();
    for (int other = 0; other < std::ssize(nodes); ++other) {
        const Cell offset{nodes[other].lane - nodes[index].lane, nodes[other].fold.depth - nodes[index].fold.depth};
        const int along = offset.row * ahead.row + offset.column * ahead.column;
        if (const int cost = along + 3 * (distance({}, offset) - along); along > 0 && cost < leastCost) {
            leastCost = cost;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace tempter
