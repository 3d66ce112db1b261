// Resizes the maze by dragging its edge. The drag shows only an outline, so the maze stays put until the release.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class EdgeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    void paintDrag(const Sheet& sheet) const override;
    QString hint() const override;

    // The small grips that show that the edges can be dragged.
    static void paintGrips(const Sheet& sheet);

private:
    Pointer pressed_;
    Area frame_;
    Cell at_;
};

} // namespace tempter
