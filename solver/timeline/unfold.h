// Opens a fold of the search tree. Just before the search backs out of a node, that node's children are the last
// folds, so one seek finds them however large the subtree is.
#pragma once

#include "timeline/timeline.h"

#include <functional>

namespace tempter {

// Opens the fold, and with it what would only cost more clicks: small subtrees, and a way that does not branch.
// It gives up, with what it has, when `isCancelled` says so. It leaves the timeline at some other position.
Unfolded unfold(Timeline& timeline, const Fold& fold, const std::function<bool()>& isCancelled);

} // namespace tempter
