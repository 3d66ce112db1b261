// What the symbols of an imported grid mean.
#pragma once

#include "formats/grids/symbol_grid.h"

namespace tempter {

enum class Role : std::uint8_t { Wall, Floor, Start, Door };
inline constexpr std::array allRoles{Role::Wall, Role::Floor, Role::Start, Role::Door};

// One for each symbol; none where nobody has said.
using Legend = std::vector<std::optional<Role>>;

// By the format's conventions. It leaves open a symbol that has none, or that could mean two things.
Legend usualLegend(const SymbolGrid& grid);

// A symbol that was the start or the door gives way to another, and becomes floor.
void assign(Legend& legend, std::size_t symbol, Role role);

Role roleAt(const Maze& maze, Cell cell);

// With the shortest distance for T. Throws ReadError for a symbol without a role, or a second start or door.
Maze mazeOf(const SymbolGrid& grid, const Legend& legend);

// The T for a format that holds none: the shortest distance, or 1 where there is none.
int shortestOrOne(const Maze& maze);

// The maze with S and D in its border's two gaps, if it has neither and exactly two.
std::optional<Maze> withGapsAsEnds(Maze maze);

} // namespace tempter
