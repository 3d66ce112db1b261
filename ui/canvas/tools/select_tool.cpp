#include "canvas/tools/select_tool.h"

#include "canvas/tools/ghost.h"
#include "canvas/tools/selection.h"
#include "words/phrases.h"

namespace tempter {

void SelectTool::grab(Cell cell) {
    from_ = cell;
    movedFrom_ = cell;
}

void SelectTool::press(const Pointer& pointer) {
    from_ = pointer.cell;
    const Area area = selection_.area();
    movedFrom_ = area.contains(from_) ? std::optional(area.first) : std::nullopt;
    onlyDeselects_ = !area.isEmpty(); // a mere click beside a selection ends it, and starts no other
    drag(pointer);
}

void SelectTool::drag(const Pointer& pointer) {
    onlyDeselects_ = onlyDeselects_ && pointer.cell == from_;
    if (movedFrom_)
        selection_.moveTo(*movedFrom_ + pointer.cell - from_);
    else
        selection_.select(onlyDeselects_ ? Area{} : Area::between(from_, pointer.cell));
}

void SelectTool::release() {
    if (movedFrom_)
        selection_.commit(selection_.isPasting() ? Tool::tr("Paste") : Tool::tr("Move Selection"));
}

void SelectTool::abandon() {
    if (movedFrom_ && !selection_.isEmpty() && !selection_.isPasting())
        selection_.moveTo(*movedFrom_);
    else
        selection_.clear();
    Tool::abandon();
}

Qt::CursorShape SelectTool::cursor(const Pointer& pointer) const {
    return selection_.area().contains(pointer.cell) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void SelectTool::paintDrag(const Sheet& sheet) const {
    if (!movedFrom_ && !selection_.isEmpty())
        paintMeasure(sheet, selection_.area().last(), words::size(selection_.area().size));
}

QString SelectTool::hint() const {
    if (selection_.isPasting())
        return Tool::tr("Click or press Enter to put it down · Esc gives up");
    return selection_.isEmpty() ? Tool::tr("Drag to select a rectangle")
                                : Tool::tr("Drag to move · X and Y flip · Z rotates · Delete clears · Esc deselects");
}

} // namespace tempter
