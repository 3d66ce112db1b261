// The path that is being re-routed. It tells the findings of each new length, by what has changed since the last.
#pragma once

#include "exact/findings.h"
#include "exact/graph/trail.h"

namespace tempter {

class Cursor {
public:
    // Starts at the shortest path.
    Cursor(const Graph& graph, Findings& findings);

    const Trail& trail() const { return trail_; }
    int length() const { return trail_.length(); }

    // To the path that the findings have for the length.
    void moveTo(int length);
    void toggle(int edge) {
        trail_.toggle(edge);
        if (changes_[edge] == Change::Unlisted)
            toggled_.push_back(edge);
        changes_[edge] = changes_[edge] == Change::Odd ? Change::Even : Change::Odd;
    }
    // Call only when the trail is a path.
    void keepIfNew() {
        if (!findings_.isFound(length()))
            keep();
    }

private:
    enum class Change : std::uint8_t { Unlisted, Odd, Even };

    void keep();
    // Leaves in `toggled_` the edges that differ from the kept path, and marks none as listed.
    void settleChanges();

    Findings& findings_;
    Trail trail_;
    Findings::Key kept_ = Findings::Key::None;
    std::vector<int> toggled_;    // since then
    std::vector<Change> changes_; // by edge: how often
};

} // namespace tempter
