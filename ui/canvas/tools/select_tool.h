// Selects a rectangle, or moves the one that is selected.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class Selection;

class SelectTool : public Tool {
public:
    SelectTool(Document& document, Selection& selection) : Tool(document), selection_(selection) {}

    // In place of press(): takes hold of the selection, with this cell under the pointer.
    void grab(Cell cell);
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    bool spans(const Pointer&) const override { return true; }
    Qt::CursorShape cursor(const Pointer& pointer) const override;
    void paintHover(const Sheet&, const Pointer&) const override {}
    void paintDrag(const Sheet& sheet) const override;
    QString hint() const override;

private:
    Selection& selection_;
    Cell from_;
    std::optional<Cell> movedFrom_; // the selection's first cell, while it is being moved
    bool onlyDeselects_ = false;
};

} // namespace tempter
