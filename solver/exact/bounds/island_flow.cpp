#include "exact/bounds/island_flow.h"

#include "exact/base/chance.h"

#include <optional>

namespace tempter {

namespace {

// Capacities are whole numbers of these parts, which keeps a flow's paths few.
constexpr int parts = 32;

class Flow {
public:
    Flow(const Graph& graph, std::span<const double> x)
        : graph_(graph), isSink_(graph.vertices.size()), searches_(isSink_.size()), cameBy_(isSink_.size()) {
        for (const double share : x)
            capacities_.push_back(static_cast<int>(std::lround(share * parts)));
        flows_.resize(x.size());
        isSink_[Graph::entry] = isSink_[Graph::exit] = 1;
    }

    int capacityAt(int vertex) const {
        int sum = 0;
        for (const Link link : graph_.vertices[vertex].links())
            sum += capacities_[link.edge];
        return sum;
    }

    // The border at which the flow stops, if it does. From then on the vertex counts as an end, so later flows are
    // short.
    std::vector<int> drain(int vertex, Budget& budget) {
        std::vector<int> border;
        if (isSink_[vertex] != 0)
            return border;
        for (int left = capacityAt(vertex); left > parts / 10 && budget.spend(2);) {
            const std::optional<int> sink = nearestSink(vertex);
            budget.spend(2 * std::ssize(reached_));
            if (!sink) {
                border = borderReached();
                break;
            }
            left -= send(vertex, *sink);
        }
        for (; !used_.empty(); used_.pop_back())
            flows_[used_.back()] = 0;
        spreadSinks(vertex, budget);
        return border;
    }

private:
    // A vertex as full as the first, with half its capacity towards sinks, needs no flow of its own: a light border
    // stays light without it.
    void spreadSinks(int first, Budget& budget) {
        const int full = capacityAt(first) - parts / 10;
        isSink_[first] = 1;
        reached_.assign(1, first);
        for (std::size_t head = 0; head < reached_.size() && budget.spend(5); ++head) {
            for (const Link link : graph_.vertices[reached_[head]].links()) {
                if (isSink_[link.to] != 0)
                    continue;
                int drained = 0;
                for (const Link onward : graph_.vertices[link.to].links())
                    drained += isSink_[onward.to] * capacities_[onward.edge];
                if (const int capacity = capacityAt(link.to); capacity >= full && 2 * drained >= capacity - 1) {
                    isSink_[link.to] = 1;
                    reached_.push_back(link.to);
                }
            }
        }
    }

    int room(int from, Link link) const {
        return capacities_[link.edge] - (from < link.to ? flows_[link.edge] : -flows_[link.edge]);
    }

    std::optional<int> nearestSink(int vertex) {
        reached_.assign(1, vertex);
        searches_[vertex] = ++search_;
        for (std::size_t head = 0; head < reached_.size(); ++head) {
            const int from = reached_[head];
            for (const Link link : graph_.vertices[from].links()) {
                if (searches_[link.to] == search_ || room(from, link) <= 0)
                    continue;
                searches_[link.to] = search_;
                cameBy_[link.to] = {from, link.edge};
                if (isSink_[link.to])
                    return link.to;
                reached_.push_back(link.to);
            }
        }
        return std::nullopt;
    }

    int send(int vertex, int sink) {
        int amount = parts;
        for (int to = sink; to != vertex; to = cameBy_[to].to)
            amount = std::min(amount, room(cameBy_[to].to, {to, cameBy_[to].edge}));
        for (int to = sink; to != vertex; to = cameBy_[to].to) {
            flows_[cameBy_[to].edge] += cameBy_[to].to < to ? amount : -amount;
            used_.push_back(cameBy_[to].edge);
        }
        return amount;
    }

    std::vector<int> borderReached() const {
        std::vector<int> border;
        for (const int vertex : reached_)
            for (const Link link : graph_.vertices[vertex].links())
                if (searches_[link.to] != search_)
                    border.push_back(link.edge);
        std::ranges::sort(border);
        return border;
    }

    const Graph& graph_;
    // By edge.
    std::vector<int> capacities_;
    std::vector<int> flows_; // from the lower vertex to the higher
    // By vertex.
    std::vector<std::uint8_t> isSink_;
    std::vector<int> searches_; // the latest to reach it
    std::vector<Link> cameBy_;
    std::vector<int> reached_;
    std::vector<int> used_; // edges
    int search_ = 0;
};

} // namespace

// The fullest go first, so that whatever a vertex can send to an earlier one, that one can send on. Among equals chance
// decides, which spreads the ends evenly.
std::vector<Inequality> starvedVertices(const Graph& graph, std::span<const double> x, Budget& budget) {
    Flow flow(graph, x);
    Chance chance;
    std::vector<std::pair<int, int>> order;
    for (int vertex = Graph::exit + 1; vertex < graph.vertexCount(); ++vertex)
        order.emplace_back(flow.capacityAt(vertex) * 1024 + chance.below(3 * 1024), vertex);
    std::ranges::sort(order, std::greater());
    std::vector<Inequality> broken;
    for (const auto& [rank, vertex] : order)
        if (std::vector<int> border = flow.drain(vertex, budget); !border.empty())
            broken.push_back(islandInequality(graph, vertex, std::move(border)));
    return broken;
}

} // namespace tempter
