// One value for each cell of a grid, stored row by row.
#pragma once

#include "maze/cell.h"

#include <cassert>
#include <span>
#include <vector>

namespace tempter {

template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, Value fill = {}) : size_(size), values_(size.cells(), fill) {}

    bool operator==(const Grid&) const = default;
    Size size() const { return size_; }
    Value& operator[](Cell cell) { return values_[indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return values_[indexOf(cell)]; }
    std::span<Value> values() { return values_; }
    std::span<const Value> values() const { return values_; }

private:
    int indexOf(Cell cell) const {
        assert(size_.contains(cell));
        return cell.row * size_.columns + cell.column;
    }

    Size size_;
    std::vector<Value> values_;
};

// 1 for the cells that belong, 0 for the rest.
using Mask = Grid<std::uint8_t>;

} // namespace tempter
