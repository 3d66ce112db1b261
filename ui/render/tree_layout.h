// Places the search tree on a grid: a column for each depth, the current branch along lane 0, and the finished
// subtrees hanging below it in the order that they were tried.
#pragma once

#include "timeline/moment.h"

namespace tempter {

struct TreeNode {
    Fold fold; // for a node of the branch, only `enteredAt` and `depth`
    Cell cell;
    int lane = 0;
    int parent = -1; // an index into the layout, or -1 where the parent is outside it
    bool isOpen = false;

    bool isOnBranch() const { return fold.leftAt == 0; }
    bool canOpen() const { return !isOnBranch() && fold.size > 1; }
};

// The branch between two depths, with what hangs from it.
std::vector<TreeNode> layOutTree(const Moment& moment, Cell start, const Unfolded& opened, int firstDepth,
                                 int lastDepth);
// From S to this node.
std::vector<Cell> walkTo(const Moment& moment, std::span<const TreeNode> nodes, int index);

// When it was entered or, for a leaf, the event that shows why it ended.
Position momentOf(const TreeNode& node);
// The nearest node in this direction; the same one where there is none.
int nodeBeside(std::span<const TreeNode> nodes, int index, Move direction);

} // namespace tempter
