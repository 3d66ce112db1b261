#include "pictures/lattice.h"

#include <cmath>
#include <numeric>

namespace tempter {
namespace {

// The places along one axis where wall meets something else, and how far they are apart.
struct Outline {
    std::vector<qint64> edges; // by place: the pixels of edge just before it
    std::vector<qint64> runs;  // by length
    int exactPitch = 0;        // that divides every change of colour, and the picture's side
};

// Counting a run of pixels as it ends keeps to one pass, in the order of memory.
Outline outlineOf(const Grid<Role>& pixels, Axis axis) {
    const Size size = pixels.size();
    const Cell back = axis == Axis::Row ? Cell{1, 0} : Cell{0, 1};
    const int side = lengthAlong(axis, size);
    Outline outline{std::vector<qint64>(side + 1), std::vector<qint64>(side + 1), side};
    std::vector<int> latestEdge(std::max(size.rows, size.columns)); // for each line of pixels
    forEachCell(size, [&](Cell cell) {
        const int place = along(axis, cell);
        if (place == 0 || pixels[cell] == pixels[cell - back])
            return;
        if (outline.exactPitch > 1)
            outline.exactPitch = std::gcd(outline.exactPitch, place);
        if (pixels[cell] != Role::Wall && pixels[cell - back] != Role::Wall)
            return;
        ++outline.edges[place];
        int& latest = latestEdge[cell.row + cell.column - place];
        outline.runs[place - latest] += latest > 0 || pixels[cell - back] == Role::Wall ? 1 : 0; // a margin is no run
        latest = place;
    });
    return outline;
}

qint64 sumOf(const std::vector<qint64>& values) {
    return std::accumulate(values.begin(), values.end(), qint64{0});
}

// The share of the edges that lie on the lattice's lines, give or take what resampling moves them.
double fitOf(const Lattice& lattice, const std::array<Outline, 2>& outlines) {
    qint64 near = 0;
    for (const Axis axis : {Axis::Row, Axis::Column}) {
        const std::vector<qint64>& edges = outlines[static_cast<int>(axis)].edges;
        const double pitch =
            static_cast<double>(lengthAlong(axis, lattice.pixels.size)) / lengthAlong(axis, lattice.cells);
        for (int place = 0; place < std::ssize(edges); ++place)
            if (std::abs(std::remainder(place - along(axis, lattice.pixels.first), pitch)) <= 0.5 + pitch / 16)
                near += edges[place];
    }
    return static_cast<double>(near) /
           static_cast<double>(std::max<qint64>(sumOf(outlines[0].edges) + sumOf(outlines[1].edges), 1));
}

// The length of the shortest runs that are common.
int thinnestOf(const std::array<Outline, 2>& outlines) {
    const qint64 all = sumOf(outlines[0].runs) + sumOf(outlines[1].runs);
    qint64 shorter = 0;
    int length = 0;
    while (shorter * 10 < all) {
        ++length;
        for (const Outline& outline : outlines)
            shorter += length < std::ssize(outline.runs) ? outline.runs[length] : 0;
    }
    return length;
}

Area aroundWalls(const Grid<Role>& pixels) {
    Cell first{pixels.size().rows, pixels.size().columns};
    Cell last{-1, -1};
    forEachCell(pixels.size(), [&](Cell cell) {
        if (pixels[cell] != Role::Wall)
            return;
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    });
    return last.row < 0 ? Area{{}, pixels.size()} : Area::between(first, last);
}

Lattice over(Area area, double pitch) {
    const auto count = [&](int pixels) { return std::max(static_cast<int>(std::lround(pixels / pitch)), 1); };
    return {area, {count(area.size.rows), count(area.size.columns)}};
}

} // namespace

Lattice latticeOf(const Grid<Role>& pixels, double pitch) {
    const Lattice whole = over({{}, pixels.size()}, pitch);
    if (pitch < 2)
        return whole;
    const std::array outlines{outlineOf(pixels, Axis::Row), outlineOf(pixels, Axis::Column)};
    const Lattice cropped = over(aroundWalls(pixels), pitch);
    return fitOf(cropped, outlines) > fitOf(whole, outlines) ? cropped : whole;
}

Lattice findLattice(const Grid<Role>& pixels) {
    const Area whole{{}, pixels.size()};
    const std::array outlines{outlineOf(pixels, Axis::Row), outlineOf(pixels, Axis::Column)};
    const int exactPitch = std::gcd(outlines[0].exactPitch, outlines[1].exactPitch);
    Lattice best = over(whole, exactPitch);
    // A picture small enough to be a maze as it is, with a start or door of one pixel, is not scaled.
    const auto isLone = [&](Role role) { return std::ranges::count(pixels.values(), role) == 1; };
    const int thinnest = thinnestOf(outlines);
    if (exactPitch * 2 > thinnest || thinnest < 3 || isLone(Role::Start) || isLone(Role::Door))
        return best.cells.cells() < minCells ? over(whole, 1) : best;

    double bestFit = 0.7; // a picture drawn by hand has a few walls off the lattice
    for (const Area area : {whole, aroundWalls(pixels)}) {
        const int width = area.size.columns;
        for (int columns = std::max(width * 9 / 10 / (thinnest + 1), 1); columns <= width * 11 / 10 / (thinnest - 1);
             ++columns) {
            const Lattice lattice = over(area, static_cast<double>(width) / columns);
            if (const double fit = fitOf(lattice, outlines); fit > bestFit + 0.01) {
                bestFit = fit;
                best = lattice;
            }
        }
    }
    return best;
}

} // namespace tempter
