#include "exact/bounds/relaxation.h"

#include "exact/base/chance.h"

#include <ClpEventHandler.hpp>
#include <ClpSimplex.hpp>

namespace tempter {

namespace {

// Charges each pivot to the budget, and stops Clp when that is spent.
class PivotMeter : public ClpEventHandler {
public:
    PivotMeter(Budget& budget, Work each) : budget_(&budget), each_(each) {}

    ClpEventHandler* clone() const override { return new PivotMeter(*this); }
    int event(Event event) override {
        constexpr int carryOn = -1;
        return event != endOfIteration || budget_->spend(each_) ? carryOn : 0;
    }

private:
    Budget* budget_;
    Work each_;
};

} // namespace

Relaxation::Relaxation(const Graph& graph)
    : graph_(graph), simplex_(std::make_unique<ClpSimplex>()), ranges_(graph.edges.size(), {0, 1}) {
    simplex_->setLogLevel(0);
    simplex_->scaling(0);
    simplex_->resize(0, graph.edgeCount());
    // Clp minimises. The lengths are jogged a little, because ties make it wander from one island to the next.
    Chance chance;
    const double jog = 0.3 / graph.edgeCount() / UINT32_MAX;
    for (int edge = 0; edge < graph.edgeCount(); ++edge) {
        simplex_->setColumnBounds(edge, 0, 1);
        simplex_->setObjectiveCoefficient(edge, -graph.edges[edge].length - jog * chance.next());
    }
    std::vector<Row> rows(graph.vertices.size());
    for (int vertex = 0; vertex < graph.vertexCount(); ++vertex) {
        for (const Link link : graph.vertices[vertex].links())
            rows[vertex].terms.plus.push_back(link.edge);
        rows[vertex].terms.most = Graph::isEnd(vertex) ? 1 : 2;
        rows[vertex].least = Graph::isEnd(vertex) ? 1 : 0;
    }
    addRows(rows);
}

Relaxation::~Relaxation() = default;

void Relaxation::addRows(std::span<const Row> rows) {
    std::vector<double> least;
    std::vector<double> most;
    std::vector<int> begins{0};
    std::vector<int> edges;
    std::vector<double> factors;
    for (const Row& row : rows) {
        least.push_back(row.least > 0 ? row.least : -COIN_DBL_MAX); // a lower one follows from the ranges of x
        most.push_back(row.terms.most);
        edges.insert(edges.end(), row.terms.plus.begin(), row.terms.plus.end());
        factors.resize(edges.size(), 1);
        edges.insert(edges.end(), row.terms.minus.begin(), row.terms.minus.end());
        factors.resize(edges.size(), -1);
        begins.push_back(static_cast<int>(edges.size()));
    }
    simplex_->addRows(static_cast<int>(rows.size()), least.data(), most.data(), begins.data(), edges.data(),
                      factors.data());
    rows_.insert(rows_.end(), rows.begin(), rows.end());
}

void Relaxation::add(std::vector<Inequality> inequalities) {
    dropIdleRows();
    std::ranges::sort(inequalities);
    inequalities.erase(std::unique(inequalities.begin(), inequalities.end()), inequalities.end());
    std::vector<Row> rows;
    rows.reserve(inequalities.size());
    for (Inequality& inequality : inequalities) {
        const int least = -static_cast<int>(inequality.minus.size());
        rows.push_back({std::move(inequality), least});
    }
    addRows(rows);
}

void Relaxation::dropIdleRows() {
    const auto isIdle = [](const Row& row) { return row.idle > 5; };
    std::vector<int> idle;
    for (int row = 0; row < std::ssize(rows_); ++row)
        if (isIdle(rows_[row]))
            idle.push_back(row);
    if (idle.size() * 8 < rows_.size())
        return;
    simplex_->deleteRows(static_cast<int>(idle.size()), idle.data());
    std::erase_if(rows_, isIdle);
}

void Relaxation::setRange(Assumption what, int least, int most) {
    if (what.isVertex) {
        rows_[what.number].least = 2 * least;
        rows_[what.number].terms.most = 2 * most;
        simplex_->setRowBounds(what.number, least == 0 ? -COIN_DBL_MAX : 2, 2 * most);
    } else {
        ranges_[what.number] = {least, most};
        simplex_->setColumnBounds(what.number, least, most);
    }
}

void Relaxation::assume(std::span<const Assumption> assumptions) {
    for (const Assumption assumption : assumptions_)
        setRange(assumption, 0, 1);
    assumptions_.assign(assumptions.begin(), assumptions.end());
    for (const Assumption assumption : assumptions_)
        setRange(assumption, assumption.isTaken, assumption.isTaken);
}

Relaxation::End Relaxation::solve(Budget& budget) {
    const PivotMeter meter(budget, 300 + 2 * std::ssize(rows_));
    simplex_->passInEventHandler(&meter);
    budget.spend(5000 + 60 * std::ssize(rows_));
    simplex_->dual();

    if (simplex_->isProvenPrimalInfeasible())
        return isProvedImpossible() ? End::Impossible : End::Failed;
    if (!simplex_->isProvenOptimal())
        return budget.left() > 0 ? End::Failed : End::OutOfWork;
    for (int row = graph_.vertexCount(); row < std::ssize(rows_); ++row)
        rows_[row].idle = simplex_->getRowStatus(row) == ClpSimplex::basic ? rows_[row].idle + 1 : 0;
    return End::Solved;
}

std::span<const double> Relaxation::x() const {
    return {simplex_->primalColumnSolution(), graph_.edges.size()};
}

Prices Relaxation::prices() const {
    return pricesBy({simplex_->dualRowSolution(), rows_.size()}, -Prices::perStep, 1);
}

// For any multipliers m,  sum(length x) = sum(m row) + sum(rest x),  where `rest` is what the rows leave of each edge's
// length. Each row and each x is then bounded by the end of its range that makes its term the largest.
Prices Relaxation::pricesBy(std::span<const double> multipliers, double scale, int weight) const {
    Prices prices{.missedVertex = std::vector<Prices::Amount>(graph_.vertices.size())};
    prices.edge.reserve(graph_.edges.size());
    for (const Edge& edge : graph_.edges)
        prices.edge.push_back(weight * Prices::perStep * edge.length);
    for (int number = 0; number < std::ssize(rows_); ++number) {
        const double scaled = multipliers[number] * scale;
        const Prices::Amount multiplier = std::abs(scaled) < 1e12 ? std::llround(scaled) : 0; // no overflow, no NaN
        const Row& row = rows_[number];
        prices.total += multiplier * (multiplier > 0 ? row.terms.most : row.least);
        for (const int edge : row.terms.plus)
            prices.edge[edge] -= multiplier;
        for (const int edge : row.terms.minus)
            prices.edge[edge] += multiplier;
        if (number < graph_.vertexCount() && multiplier > 0)
            prices.missedVertex[number] = multiplier * row.terms.most;
    }
    for (int edge = 0; edge < graph_.edgeCount(); ++edge) {
        const auto [least, most] = ranges_[edge];
        prices.total += prices.edge[edge] * (prices.edge[edge] > 0 ? most : least);
        if (least == most)
            prices.edge[edge] = 0;
    }
    return prices;
}

// Farkas's lemma: multipliers that prove 0 < 0. Which sign Clp gives them depends on how it found out.
bool Relaxation::isProvedImpossible() const {
    const std::unique_ptr<double[]> ray(simplex_->infeasibilityRay()); // NOLINT(modernize-avoid-c-arrays): Clp's choice
    if (!ray)
        return false;
    const std::span multipliers(ray.get(), rows_.size());
    return pricesBy(multipliers, Prices::perStep, 0).total < 0 || pricesBy(multipliers, -Prices::perStep, 0).total < 0;
}

} // namespace tempter
