#include "maze/board.h"

#include "maze/area.h"

namespace tempter {

Board::Board(const Maze& maze)
    : width_(maze.size().columns + 2), offsets_{width_, -width_, 1, -1},
      ground_(Size{maze.size().rows + 2, width_}.cells(), Ground::Edge), start_(spotOf(maze.start().value())),
      door_(spotOf(maze.door().value())), doorCell_(*maze.door()), openCells_(maze.openCells()) {
    forEachCell(maze.size(),
                [&](Cell cell) { (*this)[spotOf(cell)] = maze.isOpen(cell) ? Ground::Free : Ground::Wall; });
}

} // namespace tempter
