#include "canvas/tools/shape_tools.h"

#include "canvas/tools/ghost.h"
#include "maze/shapes.h"
#include "words/phrases.h"

namespace tempter {
namespace {

Cell straightened(Cell span) {
    const int rows = std::abs(span.row);
    const int columns = std::abs(span.column);
    if (rows > 2 * columns)
        return {span.row, 0};
    if (columns > 2 * rows)
        return {0, span.column};
    const int length = std::min(rows, columns);
    return {span.row < 0 ? -length : length, span.column < 0 ? -length : length};
}

} // namespace

void ShapeTool::press(const Pointer& pointer) {
    from_ = pointer.cell;
    tile_ = pointer.erasing ? Tile::Floor : Tile::Wall;
    drag(pointer);
}

void ShapeTool::drag(const Pointer& pointer) {
    Maze draft = document().committedMaze();
    to_ = draft.size().nearest(pointer.cell);
    measure_ = draw(draft, from_, pointer, tile_);
    document().showDraft(std::move(draft));
}

void ShapeTool::release() {
    document().commitDraft(nameFor(tile_));
}

void ShapeTool::paintHover(const Sheet& sheet, const Pointer& pointer) const {
    paintGhost(sheet, document().maze(), std::array{pointer.cell}, Tile::Wall);
}

void ShapeTool::paintDrag(const Sheet& sheet) const {
    if (sheet.size().contains(from_))
        paintOutline(sheet, {from_, {1, 1}});
    paintOutline(sheet, {to_, {1, 1}});
    paintMeasure(sheet, to_, measure_);
}

QString LineTool::draw(Maze& maze, Cell from, const Pointer& to, Tile tile) const {
    int length = 0;
    for (const Cell cell : lineCells(from, to.shift ? from + straightened(to.cell - from) : to.cell, tile)) {
        maze.paint(cell, tile);
        length += maze.size().contains(cell) ? 1 : 0;
    }
    return words::cells(length);
}

QString LineTool::nameFor(Tile tile) const {
    return tile == Tile::Wall ? Tool::tr("Draw Line") : Tool::tr("Erase Line");
}

QString LineTool::hint() const {
    return Tool::tr("Drag a line · Shift keeps it straight · right button erases");
}

QString BoxTool::draw(Maze& maze, Cell from, const Pointer& to, Tile tile) const {
    const Area box = Area::between(from, to.cell).within(maze.size());
    const Area inside{box.first + Cell{1, 1}, {box.size.rows - 2, box.size.columns - 2}};
    const bool isFilled = filled_ != to.shift;
    forEachCell(box, [&](Cell cell) {
        if (isFilled || !inside.contains(cell))
            maze.paint(cell, tile);
    });
    return words::size(box.size);
}

QString BoxTool::nameFor(Tile tile) const {
    return tile == Tile::Wall ? Tool::tr("Draw Box") : Tool::tr("Erase Box");
}

QString BoxTool::hint() const {
    return filled_ ? Tool::tr("Drag a filled box · Shift gives an outline · right button erases")
                   : Tool::tr("Drag a box · Shift fills it · right button erases");
}

} // namespace tempter
