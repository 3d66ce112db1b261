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
    addRows(vertexRows(graph));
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
        for (const auto& [terms, sign] : {std::pair(&row.terms.plus, 1), std::pair(&row.terms.minus, -1)}) {
            for (const int edge : *terms) {
                if (std::ssize(edges) == begins.back() || edges.back() != edge) { // repeats stand together
                    edges.push_back(edge);
                    factors.push_back(0);
                }
                factors.back() += sign;
            }
        }
        begins.push_back(static_cast<int>(edges.size()));
    }
    simplex_->addRows(static_cast<int>(rows.size()), least.data(), most.data(), begins.data(), edges.data(),
                      factors.data());
    rows_.insert(rows_.end(), rows.begin(), rows.end());
}

void Relaxation::add(std::vector<Inequality> inequalities) {
    dropIdleRows();
    addRows(rowsOf(std::move(inequalities)));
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
    return narrowed(pricesBy(graph_, rows_, {simplex_->dualRowSolution(), rows_.size()}, -Prices::perStep, 1));
}

Prices Relaxation::narrowed(Prices prices) const {
    for (int edge = 0; edge < graph_.edgeCount(); ++edge) {
        if (const auto [least, most] = ranges_[edge]; least == most) {
            prices.total -= most == 1 ? prices.taken(edge) : prices.missed(edge);
            prices.edge[edge] = 0;
        }
    }
    return prices;
}

// Farkas's lemma: multipliers that prove 0 < 0. Which sign Clp gives them depends on how it found out.
bool Relaxation::isProvedImpossible() const {
    const std::unique_ptr<double[]> ray(simplex_->infeasibilityRay()); // NOLINT(modernize-avoid-c-arrays): Clp's choice
    if (!ray)
        return false;
    const std::span multipliers(ray.get(), rows_.size());
    return std::ranges::any_of(std::array<double, 2>{Prices::perStep, -Prices::perStep}, [&](double scale) {
        return narrowed(pricesBy(graph_, rows_, multipliers, scale, 0)).total < 0;
    });
}

} // namespace tempter
