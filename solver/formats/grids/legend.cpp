#include "formats/grids/legend.h"

#include "maze/area.h"
#include "maze/distances.h"

#include <QStringList>

namespace tempter {
namespace {

// The symbols of each role, in upper case.
using Convention = std::array<QStringList, allRoles.size()>;

int countOf(const SymbolGrid& grid, const QString& text) {
    const auto symbol = std::ranges::find(grid.symbols(), text, &Symbol::text);
    return symbol == grid.symbols().end() ? 0 : symbol->count;
}

Convention conventionOf(const SymbolGrid& grid) {
    if (grid.format() == Format::Picture)
        return {{{"DARK"}, {"LIGHT"}, {"GREEN"}, {"RED"}}};
    if (grid.format() == Format::MovingAi)
        return {{{"@", "O", "T", "W"}, {".", "G", "S"}, {}, {}}};
    // Lists without a -1 may be an ordinary number grid, unless they have LeetCode's one 1 and no 3.
    if (grid.format() == Format::Lists &&
        (countOf(grid, "-1") > 0 || (countOf(grid, "1") <= 1 && countOf(grid, "3") == 0)))
        return {{{"-1"}, {"0"}, {"1"}, {"2"}}};
    Convention convention{
        {{"X", "#", "%", "█", "1"}, {" ", "", "0"}, {"S", "A", "P", "2"}, {"D", "E", "F", "G", "T", "B", "3"}}};
    const bool isPacMan = countOf(grid, "P") > 0;
    if (isPacMan)
        convention[static_cast<int>(Role::Door)].clear(); // there a G is a ghost
    convention[static_cast<int>(isPacMan && countOf(grid, ".") == 1 ? Role::Door : Role::Floor)] << ".";
    return convention;
}

} // namespace

Legend usualLegend(const SymbolGrid& grid) {
    const Convention convention = conventionOf(grid);
    Legend legend;
    for (const Symbol& symbol : grid.symbols()) {
        const auto role = std::ranges::find_if(
            allRoles, [&](Role each) { return convention[static_cast<int>(each)].contains(symbol.text.toUpper()); });
        legend.push_back(role == allRoles.end() ? std::nullopt : std::optional(*role));
    }
    for (const Role role : {Role::Start, Role::Door})
        if (std::ranges::count(legend, role) > 1)
            std::ranges::replace(legend, std::optional(role), std::optional<Role>());
    return legend;
}

void assign(Legend& legend, std::size_t symbol, Role role) {
    if (role == Role::Start || role == Role::Door)
        std::ranges::replace(legend, std::optional(role), std::optional(Role::Floor));
    legend[symbol] = role;
}

Role roleAt(const Maze& maze, Cell cell) {
    if (const std::optional<Marker> marker = maze.markerAt(cell))
        return marker == Marker::Start ? Role::Start : Role::Door;
    return maze.isOpen(cell) ? Role::Floor : Role::Wall;
}

Maze mazeOf(const SymbolGrid& grid, const Legend& legend) {
    Maze maze(grid.cells().size(), 0);
    forEachCell(maze.size(), [&](Cell cell) {
        const std::optional<Role> role = legend[grid.cells()[cell]];
        if (!role)
            throw ReadError{grid.lineOf(cell.row), fault::UnknownSymbol{grid.symbols()[grid.cells()[cell]].text, cell}};
        if (role == Role::Wall)
            maze.paint(cell, Tile::Wall);
        else if (role != Role::Floor)
            placeOnce(maze, role == Role::Start ? Marker::Start : Marker::Door, cell, grid.lineOf(cell.row));
    });
    maze.setSteps(shortestOrOne(maze));
    return maze;
}

int shortestOrOne(const Maze& maze) {
    return maze.isComplete() ? std::max(distancesFrom(maze, *maze.start())[*maze.door()], 1) : 1;
}

std::optional<Maze> withGapsAsEnds(Maze maze) {
    const Size size = maze.size();
    std::vector<Cell> gaps;
    forEachCell(size, [&](Cell cell) {
        const bool isOnBorder =
            cell.row == 0 || cell.column == 0 || cell.row == size.rows - 1 || cell.column == size.columns - 1;
        if (isOnBorder && maze.isOpen(cell))
            gaps.push_back(cell);
    });
    if (maze.start() || maze.door() || gaps.size() != 2)
        return std::nullopt;
    maze.place(Marker::Start, gaps[0]);
    maze.place(Marker::Door, gaps[1]);
    maze.setSteps(shortestOrOne(maze));
    return maze;
}

} // namespace tempter
