// Where the cells lie in a picture of a maze.
#pragma once

#include "formats/grids/legend.h"
#include "maze/area.h"

namespace tempter {

struct Lattice {
    Area pixels; // that the cells cover
    Size cells;

    double pitch() const { return static_cast<double>(pixels.size.columns) / cells.columns; }
    Cell centreOf(Cell cell) const {
        return pixels.first + Cell{(2 * cell.row + 1) * pixels.size.rows / (2 * cells.rows),
                                   (2 * cell.column + 1) * pixels.size.columns / (2 * cells.columns)};
    }
};

// With about so many pixels to a cell's side.
Lattice latticeOf(const Grid<Role>& pixels, double pitch);
// The coarsest whose lines the picture's edges follow; or else one pixel a cell.
Lattice findLattice(const Grid<Role>& pixels);

} // namespace tempter
