// The longest path as a linear program: an x from 0 to 1 for each edge, adding up to 1 at the entry and the exit and to
// at most 2 elsewhere, under whatever inequalities are added. Clp solves it, in floating point, but is not trusted: its
// multipliers are rounded, and the bound that they prove is worked out again in integers.
#pragma once

#include "exact/base/budget.h"
#include "exact/bounds/inequalities.h"
#include "exact/graph/prices.h"

#include <memory>

class ClpSimplex;

namespace tempter {

// That the path takes, or misses, one vertex or edge.
struct Assumption {
    bool isVertex = false;
    int number = 0;
    bool isTaken = false;
};

class Relaxation {
public:
    enum class End : std::uint8_t { Solved, Impossible, OutOfWork, Failed };

    explicit Relaxation(const Graph& graph);
    ~Relaxation();

    // In place of those made before.
    void assume(std::span<const Assumption> assumptions);
    // Also drops those added before that have had no part in the latest solutions.
    void add(std::vector<Inequality> inequalities);

    End solve(Budget& budget);
    // These two are for after it was solved. The prices hold for the paths that meet the assumptions.
    std::span<const double> x() const;
    Prices prices() const;

private:
    struct Row {
        Inequality terms;
        int least = 0;
        int idle = 0; // solutions in a row
    };

    void addRows(std::span<const Row> rows);
    void dropIdleRows();
    void setRange(Assumption what, int least, int most);
    // What the rows prove, each times its multiplier, of the sum of x times the lengths times `weight`.
    Prices pricesBy(std::span<const double> multipliers, double scale, int weight) const;
    bool isProvedImpossible() const;

    const Graph& graph_;
    std::unique_ptr<ClpSimplex> simplex_;
    std::vector<Row> rows_;                  // first one for each vertex
    std::vector<std::array<int, 2>> ranges_; // of each x
    std::vector<Assumption> assumptions_;
};

} // namespace tempter
