#include "canvas/editor.h"

#include "canvas/tools/brush_tool.h"
#include "canvas/tools/ghost.h"
#include "canvas/tools/marker_tool.h"

namespace tempter {

Editor::Editor(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      tools_{std::make_unique<BrushTool>(document, Tile::Wall), std::make_unique<BrushTool>(document, Tile::Floor),
             std::make_unique<MarkerTool>(document, Marker::Start),
             std::make_unique<MarkerTool>(document, Marker::Door)} {
    // An undo or another maze in mid-drag takes away the ground that the drag stood on.
    connect(&document, &Document::committed, this, &Editor::abandon);
}

void Editor::setTool(ToolKind tool) {
    tool_ = tool;
    emit toolChanged(tool);
    emit changed();
}

Tool& Editor::toolOf(ToolKind kind) const {
    return *tools_[static_cast<int>(kind)];
}

Tool& Editor::toolFor(const Pointer& pointer) const {
    const std::optional<Marker> marker = document_.maze().markerAt(pointer.cell);
    if (marker && !pointer.erasing && !pointer.shift)
        return toolOf(marker == Marker::Start ? ToolKind::Start : ToolKind::Door);
    const bool paints = tool_ != ToolKind::Start && tool_ != ToolKind::Door;
    return toolOf(pointer.erasing && !paints ? ToolKind::Erase : tool_);
}

QString Editor::hint() const {
    return (dragging_ ? *dragging_ : toolOf(tool_)).hint();
}

void Editor::press(const Pointer& pointer) {
    abandon();
    pointer_ = pointer;
    dragging_ = &toolFor(pointer);
    dragging_->press(pointer);
    emit changed();
}

void Editor::move(const Pointer& pointer) {
    if (pointer_ == pointer)
        return;
    pointer_ = pointer;
    if (dragging_)
        dragging_->drag(pointer);
    emit changed();
}

void Editor::release() {
    if (Tool* tool = std::exchange(dragging_, nullptr))
        tool->release();
    emit changed();
}

void Editor::abandon() {
    if (Tool* tool = std::exchange(dragging_, nullptr))
        tool->abandon();
    emit changed();
}

void Editor::leave() {
    pointer_.reset();
    emit changed();
}

std::optional<Cell> Editor::pointedCell() const {
    return pointer_ && document_.maze().size().contains(pointer_->cell) ? std::optional(pointer_->cell) : std::nullopt;
}

Qt::CursorShape Editor::cursor() const {
    if (dragging_)
        return dynamic_cast<MarkerTool*>(dragging_) ? Qt::ClosedHandCursor : Qt::ArrowCursor;
    return pointer_ && document_.maze().markerAt(pointer_->cell) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void Editor::paint(const Sheet& sheet) const {
    if (dragging_) {
        dragging_->paintDrag(sheet);
    } else if (pointedCell()) {
        toolFor(*pointer_).paintHover(sheet, *pointer_);
        paintOutline(sheet, {pointer_->cell, {1, 1}});
    }
}

} // namespace tempter
