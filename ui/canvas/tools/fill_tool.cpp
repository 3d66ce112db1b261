#include "canvas/tools/fill_tool.h"

#include "canvas/tools/ghost.h"
#include "maze/shapes.h"

namespace tempter {

FillTool::FillTool(Document& document) : Tool(document) {
    QObject::connect(&document, &Document::committed, &listener_, [this] { region_ = {}; });
}

const Mask& FillTool::regionAt(Cell cell) const {
    if (!region_.size().contains(cell) || !region_[cell])
        region_ = regionOf(document().committedMaze(), cell);
    return region_;
}

void FillTool::drag(const Pointer& pointer) {
    Maze draft = document().committedMaze();
    if (draft.size().contains(pointer.cell) && !(pointer.erasing && draft.isOpen(pointer.cell))) {
        const Mask& region = regionAt(pointer.cell);
        const Tile tile = opposite(draft.tiles()[pointer.cell]);
        forEachCell(draft.size(), [&](Cell cell) {
            if (region[cell])
                draft.paint(cell, tile);
        });
    }
    document().showDraft(std::move(draft));
}

void FillTool::release() {
    document().commitDraft(Tool::tr("Fill"));
}

void FillTool::paintHover(const Sheet& sheet, const Pointer& pointer) const {
    const Maze& maze = document().committedMaze();
    const Mask& region = regionAt(pointer.cell);
    sheet.shade({Qt::transparent, ghostColour(sheet, opposite(maze.tiles()[pointer.cell]))},
                [&](Cell cell) { return region[cell] && cell != maze.start() && cell != maze.door(); });
}

QString FillTool::hint() const {
    return Tool::tr("Click floor to fill it with wall, or a wall to clear all that it touches");
}

} // namespace tempter
