#include "canvas/tools/brush_tool.h"

#include "canvas/tools/ghost.h"
#include "maze/shapes.h"

namespace tempter {

Cell BrushTool::startFor(const Pointer& pointer) const {
    return pointer.shift && last_ && document().maze().size().contains(*last_) ? *last_ : pointer.cell;
}

void BrushTool::press(const Pointer& pointer) {
    strokeTile_ = pointer.erasing ? Tile::Floor : tile_;
    last_ = startFor(pointer);
    drag(pointer);
}

// A line from the previous cell, because a fast pointer reports only some of the cells that it crosses.
void BrushTool::drag(const Pointer& pointer) {
    Maze draft = document().maze();
    for (const Cell cell : lineCells(*std::exchange(last_, pointer.cell), pointer.cell, strokeTile_))
        draft.paint(cell, strokeTile_);
    document().showDraft(std::move(draft));
}

void BrushTool::release() {
    document().commitDraft(strokeTile_ == Tile::Wall ? Tool::tr("Paint Walls") : Tool::tr("Erase"));
}

void BrushTool::paintHover(const Sheet& sheet, const Pointer& pointer) const {
    paintGhost(sheet, document().maze(), lineCells(startFor(pointer), pointer.cell, tile_), tile_);
}

QString BrushTool::hint() const {
    return tile_ == Tile::Wall ? Tool::tr("Left button paints · right button erases · Shift+click draws a line")
                               : Tool::tr("Either button erases · Shift+click erases a line");
}

} // namespace tempter
