#include "exact/paths/cursor.h"

#include <utility>

namespace tempter {

Cursor::Cursor(const Graph& graph, KnownPaths& known) : known_(known), trail_(graph), changes_(graph.edges.size()) {
    toggled_.reserve(graph.edges.size());
    moveTo(graph.shortest());
}

void Cursor::settleChanges() {
    std::erase_if(toggled_,
                  [this](int edge) { return std::exchange(changes_[edge], Change::Unlisted) != Change::Odd; });
}

void Cursor::moveTo(int length) {
    settleChanges();
    if (kept_ == known_.keyOf(length)) {
        trail_.toggle(toggled_);
    } else {
        trail_.toggle(trail_.path());
        trail_.toggle(known_.pathOf(length));
        kept_ = known_.keyOf(length);
    }
    toggled_.clear();
}

void Cursor::keep() {
    settleChanges();
    kept_ = known_.keep(length(), toggled_, kept_);
    toggled_.clear();
}

} // namespace tempter
