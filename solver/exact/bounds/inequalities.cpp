#include "exact/bounds/inequalities.h"

#include <numeric>

namespace tempter {

namespace {

// By less than this, a broken inequality is not worth its row.
constexpr double slight = 0.02;

// A connected set of vertices, with the weight of the edges that leave it.
struct Group {
    std::vector<int> members;
    double border = 0;
    int ends = 0;
};

// Merges vertices into groups along the heaviest edges first, which leaves light borders.
class Grouping {
public:
    Grouping(const Graph& graph, std::span<const double> weights)
        : graph_(graph), weights_(weights), owners_(graph.vertices.size()) {
        std::iota(owners_.begin(), owners_.end(), 0);
        groups_.reserve(owners_.size());
        for (const int vertex : owners_)
            groups_.push_back({{vertex}, weightAt(vertex), Graph::isEnd(vertex) ? 1 : 0});
    }

    double weightAt(int vertex) const {
        double sum = 0;
        for (const Link link : graph_.vertices[vertex].links())
            sum += weights_[link.edge];
        return sum;
    }

    std::vector<int> borderOf(const Group& group) const {
        std::vector<int> edges;
        for (const int vertex : group.members)
            for (const Link link : graph_.vertices[vertex].links())
                if (owners_[link.to] != owners_[vertex])
                    edges.push_back(link.edge);
        std::ranges::sort(edges);
        return edges;
    }

    // Calls visit(group) for each single vertex and after each merger.
    void run(const auto& visit) {
        for (const Group& group : groups_)
            visit(group);
        std::vector<int> edges;
        for (int edge = 0; edge < graph_.edgeCount(); ++edge)
            if (weights_[edge] > 1e-6)
                edges.push_back(edge);
        std::ranges::stable_sort(edges, std::greater(), [this](int edge) { return weights_[edge]; });
        for (const int edge : edges) {
            int large = owners_[graph_.edges[edge].from];
            int small = owners_[graph_.edges[edge].to];
            if (large == small)
                continue;
            if (groups_[large].members.size() < groups_[small].members.size())
                std::swap(large, small);
            merge(small, large);
            visit(groups_[large]);
        }
    }

private:
    void merge(int small, int large) {
        const Group gone = std::move(groups_[small]);
        Group& group = groups_[large];
        group.border += gone.border;
        group.ends += gone.ends;
        for (const int vertex : gone.members)
            for (const Link link : graph_.vertices[vertex].links())
                group.border -= owners_[link.to] == large ? 2 * weights_[link.edge] : 0;
        for (const int vertex : gone.members)
            owners_[vertex] = large;
        group.members.insert(group.members.end(), gone.members.begin(), gone.members.end());
    }

    const Graph& graph_;
    std::span<const double> weights_;
    std::vector<int> owners_; // by vertex: its group
    std::vector<Group> groups_;
};

} // namespace

std::vector<Inequality> brokenIslands(const Graph& graph, std::span<const double> x) {
    std::vector<Inequality> broken;
    Grouping grouping(graph, x);
    grouping.run([&](const Group& group) {
        if (group.ends > 0 || group.members.size() < 2 || group.border > 2 - slight)
            return;
        const int vertex =
            *std::ranges::max_element(group.members, {}, [&](int member) { return grouping.weightAt(member); });
        if (grouping.weightAt(vertex) < group.border + slight)
            return;
        // The vertex's own edges add up to 2 if it is visited. Those on the border cancel.
        Inequality inequality{.minus = grouping.borderOf(group)};
        for (const Link link : graph.vertices[vertex].links())
            if (std::erase(inequality.minus, link.edge) == 0)
                inequality.plus.push_back(link.edge);
        broken.push_back(std::move(inequality));
    });
    return broken;
}

std::vector<Inequality> brokenParities(const Graph& graph, std::span<const double> x) {
    std::vector<double> doubts(x.size());
    std::ranges::transform(x, doubts.begin(), [](double value) { return std::min(value, 1 - value); });
    std::vector<Inequality> broken;
    Grouping grouping(graph, doubts);
    grouping.run([&](const Group& group) {
        if (group.border > 1 - slight)
            return;
        // The given edges are those nearer to 1, but for the most doubtful if that is needed for the wrong parity.
        const std::vector<int> border = grouping.borderOf(group);
        if (border.empty())
            return;
        const auto high = std::ranges::count_if(border, [&](int edge) { return x[edge] > 0.5; });
        const int swapped = (high + group.ends) % 2 == 1
                                ? -1
                                : *std::ranges::max_element(border, {}, [&](int edge) { return doubts[edge]; });
        if (swapped >= 0 && group.border + 1 - 2 * doubts[swapped] > 1 - slight)
            return;
        Inequality inequality;
        for (const int edge : border)
            ((x[edge] > 0.5) != (edge == swapped) ? inequality.plus : inequality.minus).push_back(edge);
        inequality.most = static_cast<int>(inequality.plus.size()) - 1;
        broken.push_back(std::move(inequality));
    });
    return broken;
}

} // namespace tempter
