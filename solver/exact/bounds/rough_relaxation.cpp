#include "exact/bounds/rough_relaxation.h"

#include "exact/bounds/island_flow.h"
#include "exact/bounds/odd_slacks.h"

#include <limits>

namespace tempter {

namespace {

constexpr int mostIdleRounds = 8;

// One run of iterations. Its steps are Pock and Chambolle's: one over the number of terms in each row and column,
// with the multipliers' times `balance` and those of x divided by it.
class Iteration {
public:
    Iteration(std::span<const Row> rows, std::span<const double> multipliers, std::span<const double> shares,
              float balance)
        : x(shares.begin(), shares.end()), anchors_(x), blends_(x), reflections_(x), charges_(x.size()),
          steps_(x.size()) {
        lines.reserve(rows.size());
        for (const Row& row : rows) {
            const auto multiplier = static_cast<float>(multipliers[lines.size()]);
            int count = 0;
            for (const auto& [edges, sign] : {std::pair(&row.terms.plus, 1.F), std::pair(&row.terms.minus, -1.F)}) {
                for (const int edge : *edges) {
                    if (count % 4 == 0)
                        terms_.push_back({{edge, edge, edge, edge}});
                    terms_.back().edges[count % 4] = edge;
                    terms_.back().signs[count++ % 4] = sign;
                    charges_[edge] += sign * multiplier;
                    ++steps_[edge];
                }
            }
            const float lowest = row.least == row.terms.most ? std::numeric_limits<float>::lowest() : 0;
            lines.push_back({multiplier, multiplier, multiplier, lowest, static_cast<float>(row.terms.most),
                             balance / static_cast<float>(count), static_cast<int>(terms_.size())});
        }
        for (float& step : steps_)
            step = 1 / (balance * step);
    }

    Work work() const { return std::ssize(terms_); }

    // The new point is `weight` of the reflection through the step's result, and the rest of the anchor.
    void step(std::span<const float> gains, float weight) {
        for (std::size_t edge = 0; edge < x.size(); ++edge)
            x[edge] = std::min(std::max(blends_[edge] + steps_[edge] * (gains[edge] - charges_[edge]), 0.F), 1.F);
        for (std::size_t edge = 0; edge < x.size(); ++edge) {
            reflections_[edge] = 2 * x[edge] - blends_[edge];
            blends_[edge] = anchors_[edge] + weight * (reflections_[edge] - anchors_[edge]);
        }
        std::ranges::fill(charges_, 0);
        const Four* begin = terms_.data();
        for (Line& line : lines) {
            const std::span own(begin, terms_.data() + line.end);
            begin += own.size();
            float excess = -line.highestSum;
            for (const auto& [edges, signs] : own)
                excess += (signs[0] * reflections_[edges[0]] + signs[1] * reflections_[edges[1]]) +
                          (signs[2] * reflections_[edges[2]] + signs[3] * reflections_[edges[3]]);
            line.multiplier = std::max(line.blend + line.step * excess, line.lowestMultiplier);
            const float blend = line.anchor + weight * (2 * line.multiplier - line.blend - line.anchor);
            line.blend = blend;
            if (blend == 0)
                continue;
            for (const auto& [edges, signs] : own) {
                charges_[edges[0]] += signs[0] * blend;
                charges_[edges[1]] += signs[1] * blend;
                charges_[edges[2]] += signs[2] * blend;
                charges_[edges[3]] += signs[3] * blend;
            }
        }
    }

    struct Line {
        float multiplier;
        float anchor;
        float blend;
        float lowestMultiplier;
        float highestSum;
        float step;
        int end; // of its terms
    };
    std::vector<Line> lines; // by row
    std::vector<float> x;

private:
    // Most rows have up to four terms, so in fours the loops over them are predictable. A sign of 0 fills a gap.
    struct Four {
        std::array<int, 4> edges;
        std::array<float, 4> signs{};
    };
    std::vector<Four> terms_;
    // By edge.
    std::vector<float> anchors_;
    std::vector<float> blends_;
    std::vector<float> reflections_;
    std::vector<float> charges_; // by the rows' multipliers
    std::vector<float> steps_;
};

} // namespace

RoughRelaxation::RoughRelaxation(const Graph& graph)
    : graph_(&graph), rows_(vertexRows(graph)), multipliers_(rows_.size(), 0.5), x_(graph.edges.size(), 0.5) {}

void RoughRelaxation::iterate(std::span<const float> gains, int iterations, Budget& budget) {
    Iteration iteration(rows_, multipliers_, x_, static_cast<float>(graph_->meanEdge() / 2));
    for (int done = 0; done < iterations && budget.spend(iteration.work()); ++done)
        iteration.step(gains, static_cast<float>(done + 1) / static_cast<float>(done + 2));
    std::ranges::copy(iteration.x, x_.begin());
    std::ranges::transform(iteration.lines, multipliers_.begin(), &Iteration::Line::multiplier);
}

void RoughRelaxation::tighten(Search search, Budget& budget) {
    std::vector<Inequality> broken = brokenParities(*graph_, x_);
    std::ranges::move(brokenIslands(*graph_, x_), std::back_inserter(broken));
    if (search >= Search::Flows)
        std::ranges::move(starvedVertices(*graph_, x_, budget), std::back_inserter(broken));
    if (search >= Search::OddSlacks)
        std::ranges::move(brokenOddSlacks(*graph_, rows_, x_, budget), std::back_inserter(broken));
    std::vector<Row> added = rowsOf(std::move(broken));
    std::size_t kept = graph_->vertices.size();
    for (std::size_t number = kept; number < rows_.size(); ++number) {
        Row& row = rows_[number];
        row.idle = multipliers_[number] > 0 ? 0 : row.idle + 1;
        const auto same = std::ranges::lower_bound(added, row.terms, {}, &Row::terms);
        if (same != added.end() && same->terms == row.terms)
            same->idle = 1; // a rough solution can break a row that it has
        else if (row.idle > mostIdleRounds)
            continue;
        multipliers_[kept] = multipliers_[number];
        std::swap(rows_[kept++], row);
    }
    rows_.resize(kept);
    multipliers_.resize(kept);
    std::erase_if(added, [](const Row& row) { return row.idle > 0; });
    std::ranges::move(added, std::back_inserter(rows_));
    multipliers_.resize(rows_.size());
    budget.spend(Work{25} * graph_->edgeCount());
}

std::vector<Inequality> RoughRelaxation::inequalities() const {
    std::vector<Inequality> active;
    for (std::size_t number = graph_->vertices.size(); number < rows_.size(); ++number)
        if (multipliers_[number] > 0)
            active.push_back(rows_[number].terms);
    return active;
}

} // namespace tempter
