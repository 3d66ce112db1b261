#include "maze/shapes.h"

#include <cmath>

namespace tempter {

std::vector<Cell> lineCells(Cell from, Cell to, Tile tile) {
    const Cell span = to - from;
    const int length = std::max(std::abs(span.row), std::abs(span.column));
    std::vector<Cell> cells{from};
    for (int i = 1; i <= length; ++i) {
        const auto along = [&](int whole) { return static_cast<int>(std::lround(1.0 * whole * i / length)); };
        const Cell cell = from + Cell{along(span.row), along(span.column)};
        if (tile == Tile::Floor && distance(cell, cells.back()) > 1)
            cells.push_back({cells.back().row, cell.column});
        cells.push_back(cell);
    }
    return cells;
}

} // namespace tempter
