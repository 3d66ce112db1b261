#include "canvas/tools/marker_tool.h"

#include "canvas/tools/ghost.h"
#include "render/maze_painter.h"

namespace tempter {

void MarkerTool::press(const Pointer& pointer) {
    pointed_ = pointer.cell;
    moveTo(pointer.cell);
}

void MarkerTool::drag(const Pointer& pointer) {
    const Maze& maze = document().committedMaze();
    pointed_ = maze.size().nearest(pointer.cell);
    if (maze.isOpen(pointed_))
        moveTo(pointed_);
}

void MarkerTool::moveTo(Cell cell) {
    Maze draft = document().committedMaze();
    if (draft.place(marker_, cell))
        document().showDraft(std::move(draft));
}

void MarkerTool::release() {
    document().commitDraft(marker_ == Marker::Start ? Tool::tr("Move Start") : Tool::tr("Move Door"));
}

void MarkerTool::paintHover(const Sheet& sheet, const Pointer& pointer) const {
    if (document().maze().markerAt(pointer.cell))
        return;
    sheet.painter().setOpacity(0.45);
    paintMarker(sheet, marker_, pointer.cell);
    sheet.painter().setOpacity(1);
}

void MarkerTool::paintDrag(const Sheet& sheet) const {
    if (sheet.size().contains(pointed_))
        paintOutline(sheet, {pointed_, {1, 1}});
}

QString MarkerTool::hint() const {
    return Tool::tr("Click to place %1, or drag it to any floor cell").arg(letterOf(marker_));
}

} // namespace tempter
