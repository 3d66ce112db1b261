// The path that is being re-routed. It tells the known paths of each new length, by what has changed since the last.
#pragma once

#include "exact/graph/known_paths.h"
#include "exact/graph/trail.h"

namespace tempter {

class Cursor {
public:
    // Starts at the shortest path.
    Cursor(const Graph& graph, KnownPaths& known);

    const Trail& trail() const { return trail_; }
    int length() const { return trail_.length(); }

    // To the path that the known paths have for the length.
    void moveTo(int length);
    void toggle(int edge) {
        trail_.toggle(edge);
        if (changes_[edge] == Change::Unlisted)
            toggled_.push_back(edge);
        changes_[edge] = changes_[edge] == Change::Odd ? Change::Even : Change::Odd;
    }
    // Call only when the trail is a path.
    void keepIfNew() {
        if (!known_.isFound(length()))
            keep();
    }

private:
    enum class Change : std::uint8_t { Unlisted, Odd, Even };

    void keep();
    // Leaves in `toggled_` the edges that differ from the kept path, and marks none as listed.
    void settleChanges();

    KnownPaths& known_;
    Trail trail_;
    KnownPaths::Key kept_ = KnownPaths::Key::None;
    std::vector<int> toggled_;    // since then
    std::vector<Change> changes_; // by edge: how often
};

} // namespace tempter
