#include "document/maze_delta.h"

#include <cstring>

namespace tempter {
namespace {

// Floor stands in for the tiles that the smaller maze lacks.
std::vector<Tile> padded(const Maze& maze, int cells) {
    std::vector<Tile> tiles(cells, Tile::Floor);
    std::ranges::copy(maze.tiles().values(), tiles.begin());
    return tiles;
}

} // namespace

MazeDelta::MazeDelta(const Maze& before, const Maze& after) : before_(outlineOf(before)), after_(outlineOf(after)) {
    constexpr int fastest = 1;
    const int cells = std::max(before.size().cells(), after.size().cells());
    const std::vector<Tile> from = padded(before, cells);
    const std::vector<Tile> to = padded(after, cells);
    std::vector<int> lengths;
    for (int at = 0; at < cells; at += lengths.back()) {
        const bool differs = lengths.size() % 2 == 1;
        int end = at;
        while (end < cells && (from[end] != to[end]) == differs)
            ++end;
        lengths.push_back(end - at);
    }
    const std::span bytes = std::as_bytes(std::span(lengths));
    stretches_ = qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), fastest);
    if (stretches_.isEmpty())
        throw std::bad_alloc(); // which is how qCompress() reports it
    stretches_.squeeze();
}

Maze MazeDelta::toggled(const Maze& from, const Outline& to) const {
    const QByteArray bytes = qUncompress(stretches_);
    if (bytes.isEmpty())
        throw std::bad_alloc();
    std::vector<int> lengths(bytes.size() / sizeof(int));
    std::memcpy(lengths.data(), bytes.data(), bytes.size());
    std::vector<Tile> all = padded(from, std::max(from.size().cells(), to.size.cells()));
    auto at = all.begin();
    for (std::size_t i = 0; i < lengths.size(); at += lengths[i++])
        if (i % 2 == 1)
            std::transform(at, at + lengths[i], at, [](Tile tile) { return opposite(tile); });
    Grid<Tile> tiles(to.size);
    std::copy_n(all.begin(), to.size.cells(), tiles.values().begin());
    Maze maze(std::move(tiles), to.steps);
    if (to.start)
        maze.place(Marker::Start, *to.start);
    if (to.door)
        maze.place(Marker::Door, *to.door);
    return maze;
}

} // namespace tempter
