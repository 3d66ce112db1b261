#include "document/maze_delta.h"

namespace tempter {
namespace {

void toggle(QByteArray& bytes, const Maze& maze) {
    const std::span<const Tile> tiles = maze.tiles().values();
    std::transform(tiles.begin(), tiles.end(), bytes.data(), bytes.data(),
                   [](Tile tile, char byte) { return static_cast<char>(byte ^ static_cast<char>(tile)); });
}

} // namespace

MazeDelta::MazeDelta(const Maze& before, const Maze& after) : before_(outlineOf(before)), after_(outlineOf(after)) {
    constexpr int fastest = 1;
    QByteArray bytes(std::max(before.size().cells(), after.size().cells()), 0);
    toggle(bytes, before);
    toggle(bytes, after);
    toggles_ = qCompress(bytes, fastest);
    toggles_.squeeze();
}

Maze MazeDelta::toggled(const Maze& from, const Outline& to) const {
    QByteArray bytes = qUncompress(toggles_);
    toggle(bytes, from);
    Grid<Tile> tiles(to.size);
    std::transform(bytes.cbegin(), bytes.cbegin() + to.size.cells(), tiles.values().begin(),
                   [](char byte) { return static_cast<Tile>(byte); });
    Maze maze(std::move(tiles), to.steps);
    if (to.start)
        maze.place(Marker::Start, *to.start);
    if (to.door)
        maze.place(Marker::Door, *to.door);
    return maze;
}

} // namespace tempter
