#include "timeline/unfold.h"

namespace tempter {

Unfolded unfold(Timeline& timeline, const Fold& fold, const std::function<bool()>& isCancelled) {
    constexpr Count smallSubtree = 24;
    constexpr std::size_t mostOpened = 32;
    Unfolded opened;
    for (std::deque<Fold> waiting{fold}; !waiting.empty() && opened.size() < mostOpened; waiting.pop_front()) {
        const Fold parent = waiting.front();
        if (!seek(timeline, parent.leftAt - 1, isCancelled))
            return opened;
        const std::vector<Fold>& children = opened[parent.enteredAt] = timeline.children();
        const auto hasChildren = [](const Fold& child) { return child.size > 1; };
        if (parent.size <= smallSubtree || std::ranges::count_if(children, hasChildren) == 1)
            std::ranges::copy_if(children, std::back_inserter(waiting), hasChildren);
    }
    return opened;
}

} // namespace tempter
