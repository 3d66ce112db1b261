// Whole-maze changes of shape. None of them loses S or D.
#pragma once

#include "maze/area.h"
#include "maze/maze.h"

namespace tempter {

// Puts the marker on the floor cell nearest to `wanted`, which may be off the grid. Opens a wall only if it must.
void placeNear(Maze& maze, Marker marker, Cell wanted);

// The part of the maze inside the frame, with floor where the frame reaches past it.
Maze reframed(const Maze& maze, Area frame);

} // namespace tempter
