// Solves the linear program to its optimum with Clp, under assumptions that change a few at a time.
#pragma once

#include "exact/base/budget.h"
#include "exact/bounds/rows.h"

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
    void addRows(std::span<const Row> rows);
    void dropIdleRows();
    void setRange(Assumption what, int least, int most);
    // For the paths that meet the assumptions on edges.
    Prices narrowed(Prices prices) const;
    bool isProvedImpossible() const;

    const Graph& graph_;
    std::unique_ptr<ClpSimplex> simplex_;
    std::vector<Row> rows_;                  // first one for each vertex
    std::vector<std::array<int, 2>> ranges_; // of each x
    std::vector<Assumption> assumptions_;
};

} // namespace tempter
