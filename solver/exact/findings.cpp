#include "exact/findings.h"

#include "exact/replay.h"

namespace tempter {

Findings::Findings(const Graph& graph, LengthSet possible)
    : graph_(graph), shortest_(graph.shortest()), possible_(std::move(possible)),
      keys_((possible_.last() - shortest_) / 2 + 1, Key::None) {
    constexpr int usualChanges = 32;
    changes_.reserve(usualChanges);
    edges_.reserve(std::size_t{8} * usualChanges);
    keep(shortest_, graph.shortestPath());
}

Findings::~Findings() = default;

Path Findings::pathOf(Key key) const {
    std::vector<std::uint8_t> isUsed(graph_.edgeCount());
    while (key != Key::None) {
        const Change& change = changes_[static_cast<int>(key)];
        for (int index = change.begin; index < change.end; ++index)
            isUsed[edges_[index]] ^= 1;
        key = change.base;
    }
    Path path;
    path.reserve(graph_.vertices.size());
    for (int edge = 0; edge < graph_.edgeCount(); ++edge)
        if (isUsed[edge])
            path.push_back(edge);
    return path;
}

Findings::Key Findings::keep(int length, std::span<const int> edges, Key base) {
    const Key key{static_cast<int>(changes_.size())};
    changes_.push_back({base, length, static_cast<int>(edges_.size()), static_cast<int>(edges_.size() + edges.size())});
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    keys_[(length - shortest_) / 2] = key;
    found_.insert(length);
    return key;
}

void Findings::ruleOut(const LengthSet& lengths) {
    possible_ = possible_.without(lengths);
}

bool Findings::replayNew() {
    if (!replay_)
        replay_ = std::make_unique<Replay>(graph_);
    for (; replayed_ < std::ssize(changes_); ++replayed_) {
        const Change& change = changes_[replayed_];
        if (change.base != Key{replayed_ - 1})
            replay_->restartFrom(pathOf(change.base));
        if (!replay_->isPathAfter(std::span(edges_).subspan(change.begin, change.end - change.begin), change.length))
            return false;
    }
    return true;
}

} // namespace tempter
