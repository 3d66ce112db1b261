#include "exact/paths/detours.h"

namespace tempter {

Detours::Detours(const Graph& graph, const Faces& faces, KnownPaths& known)
    : graph_(graph), faces_(faces), known_(known), cursor_(graph, known), meanEdge_(graph.meanEdge()),
      stride_(2 * graph.pitch()) {
    waiting_.reserve(graph.edges.size());
}

std::optional<int> Detours::gainAt(int face) const {
    const Trail& trail = cursor_.trail();
    int stretches = 0; // counted where each ends; a vertex that the path only touches is one too
    int used = 0;
    int all = 0;
    for (const Faces::Side side : faces_.sidesOf(face)) {
        const int isUsed = trail.has(side.edge);
        used += isUsed * side.length;
        all += side.length;
        stretches += static_cast<int>(trail.degreeOf(side.from) > 0) - isUsed;
        if (stretches > 1)
            return std::nullopt;
    }
    return used > 0 ? std::optional(all - 2 * used) : std::nullopt;
}

void Detours::toggle(int edge) {
    cursor_.toggle(edge);
    if (isLeaping_)
        undo_.push_back(edge);
}

void Detours::take(int face) {
    for (const Faces::Side side : faces_.sidesOf(face))
        toggle(side.edge);
    cursor_.keepIfNew();
}

// Taking the newest face first pushes a detour on in a straight line, which leaves few cells stranded.
void Detours::growFromWaiting(int aim, Budget& budget) {
    const auto isUsed = [this](Faces::Side side) { return cursor_.trail().has(side.edge); };
    while (!waiting_.empty() && cursor_.length() < aim && budget.spend(3)) {
        const int face = waiting_.back();
        waiting_.pop_back();
        const int gain = gainAt(face).value_or(0);
        if (gain <= 0 || cursor_.length() + gain > aim)
            continue;
        const std::span sides = faces_.sidesOf(face);
        std::size_t at = std::ranges::find_if(sides, isUsed) - sides.begin() + sides.size() / 2;
        take(face);
        for (std::size_t turn = 0; turn < sides.size(); ++turn) { // round the face, to end opposite the old stretch
            if (++at >= sides.size())
                at -= sides.size();
            if (isUsed(sides[at]))
                waiting_.push_back(faces_.across(face, sides[at].edge));
        }
    }
    waiting_.clear();
}

void Detours::grow(int aim, Budget& budget) {
    cursor_.moveTo(known_.found().last());
    cursor_.trail().follow(Graph::entry, [this](Link link) {
        for (const int face : faces_.beside(link.edge))
            waiting_.push_back(face);
        return true;
    });
    growFromWaiting(aim, budget);
}

// On a lattice only a detour at one of the path's ends changes its remainder, so it pays to start with the aim's.
int Detours::startFor(int aim, int nearest, bool mayBeShorter) const {
    constexpr int mostStrides = 64;
    for (int off = 0; stride_ > 2 && off <= mostStrides * stride_; off += stride_) {
        if (known_.isFound(aim + off))
            return aim + off;
        if (mayBeShorter && known_.isFound(aim - off))
            return aim - off;
    }
    return nearest;
}

void Detours::fill(const LengthSet& wanted, Budget& budget) {
    std::vector<int> gaps = known_.undecided(wanted).within(0, known_.found().last()).members();
    while (!gaps.empty() && budget.spend(graph_.edgeCount())) {
        const int above = known_.found().within(gaps.back(), known_.found().last()).first();
        cursor_.moveTo(startFor(gaps.back(), above, false));
        const std::size_t before = gaps.size();
        descend(gaps, budget);
        if (gaps.size() == before) // no detour leads to it
            gaps.pop_back();
    }
}

// The faces beside the latest detour come first, since a shortcut often opens another.
void Detours::descend(std::vector<int>& gaps, Budget& budget) {
    int next = chance_.below(faces_.count());
    for (int idle = 0; idle < faces_.count() && !gaps.empty() && budget.spend(2);) {
        if (waiting_.empty()) {
            next = next + 1 < faces_.count() ? next + 1 : 0;
            waiting_.push_back(next);
            ++idle;
        }
        const int face = waiting_.back();
        waiting_.pop_back();
        const int gain = gainAt(face).value_or(0);
        const int length = cursor_.length() + gain;
        if (gain < 0 && length >= gaps.back() && (stride_ <= 2 || (length - gaps.back()) % stride_ == 0)) {
            take(face);
            for (const Faces::Side side : faces_.sidesOf(face))
                waiting_.push_back(faces_.across(face, side.edge));
            idle = 0;
        } else if (gain != 0 && !known_.isFound(length) && std::ranges::binary_search(gaps, length)) {
            take(face); // and back, so as not to pass the gaps above it
            take(face);
        }
        while (!gaps.empty() && known_.isFound(gaps.back()))
            gaps.pop_back();
    }
    waiting_.clear();
}

void Detours::anneal(int aim, Budget& budget) {
    const LengthSet& found = known_.found();
    const int below = found.within(0, aim).last();
    const LengthSet above = found.within(aim, 2 * aim - below);
    cursor_.moveTo(startFor(aim, above.isEmpty() ? below : above.first(), true));
    constexpr int coolings = 8;
    const Work share = budget.left() / coolings;
    const double hottest = 2 * meanEdge_ * meanEdge_; // long corridors make high barriers
    const double coldest = 0.4 * meanEdge_;
    for (int left = coolings - 1; left >= 0; --left) {
        const Temperature temperature(coldest * std::pow(hottest / coldest, left / (coolings - 1.0)));
        while (budget.left() > share * left) {
            const int face = chance_.below(faces_.count());
            const std::optional<int> gain = gainAt(face);
            const int off = cursor_.length() - aim;
            if (gain && temperature.accepts(std::abs(off + *gain) - std::abs(off), chance_))
                take(face);
            if (!budget.spend(2) || cursor_.length() == aim)
                return;
        }
    }
}

// The side is unused. Goes both ways round the face from it to where the path is, and puts that arc in place of the
// path's stretch between the two.
bool Detours::cutAcross(int face, int side) {
    const Trail& trail = cursor_.trail();
    const std::span sides = faces_.sidesOf(face);
    const int count = static_cast<int>(sides.size());
    const auto at = [&](int index) { return sides[(index + count) % count]; };
    int first = side;
    while (first > side - count && trail.degreeOf(at(first).from) == 0)
        --first;
    int end = side + 1;
    while (end < first + count && trail.degreeOf(at(end).from) == 0)
        ++end;
    if (end >= first + count) // the path meets the face once at most
        return false;
    const auto isEnd = [&](int vertex) { return vertex == at(first).from || vertex == at(end).from ? 1 : 0; };
    int passed = isEnd(Graph::entry);
    trail.follow(Graph::entry, [&](Link link) {
        if (passed == 1)
            undo_.push_back(link.edge);
        passed += isEnd(link.to);
        return passed < 2;
    });
    for (int index = first; index < end; ++index)
        undo_.push_back(at(index).edge);
    for (const int edge : undo_) {
        cursor_.toggle(edge);
        waiting_.insert(waiting_.end(), faces_.beside(edge).begin(), faces_.beside(edge).end());
    }
    cursor_.keepIfNew();
    return true;
}

void Detours::leap(int aim, Budget& budget) {
    cursor_.moveTo(known_.found().last());
    isLeaping_ = true;
    while (cursor_.length() < aim && budget.spend(4)) {
        const int edge = chance_.below(graph_.edgeCount());
        const Trail& trail = cursor_.trail();
        if (trail.degreeOf(graph_.edges[edge].from) > 0 && trail.degreeOf(graph_.edges[edge].to) > 0)
            continue;
        const int face = faces_.beside(edge)[chance_.below(2)];
        const std::span sides = faces_.sidesOf(face);
        const int before = cursor_.length();
        undo_.clear();
        if (!cutAcross(face, static_cast<int>(std::ranges::find(sides, edge, &Faces::Side::edge) - sides.begin())))
            continue;
        growFromWaiting(aim, budget);
        budget.spend(graph_.vertexCount() / 2 + std::ssize(undo_));
        if (cursor_.length() < before - 6 * meanEdge_) // a small loss may lead somewhere
            for (const int undone : undo_)
                cursor_.toggle(undone);
    }
    isLeaping_ = false;
}

} // namespace tempter
