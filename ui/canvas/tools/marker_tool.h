// Places S or D. A click opens a wall for it; a drag passes over walls and leaves them whole.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class MarkerTool : public Tool {
public:
    MarkerTool(Document& document, Marker marker) : Tool(document), marker_(marker) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool spans(const Pointer& pointer) const override { return isOnMarker(pointer); }
    Qt::CursorShape cursor(const Pointer& pointer) const override {
        return isOnMarker(pointer) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    }
    void paintDrag(const Sheet& sheet) const override;
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    QString hint() const override;

private:
    bool isOnMarker(const Pointer& pointer) const { return document().maze().cellOf(marker_) == pointer.cell; }
    void moveTo(Cell cell);

    Marker marker_;
    Cell pointed_;
};

} // namespace tempter
