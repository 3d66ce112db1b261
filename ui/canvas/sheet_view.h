// A grid view that shows whatever its layers paint, with the row and column numbers over them. A layer paints
// only the cells in view; a graphics item for each cell would cost gigabytes on the largest maze.
#pragma once

#include "canvas/grid_view.h"
#include "render/sheet.h"

namespace tempter {

class SheetView : public GridView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    using GridView::setGridSize;
    // Over the layers so far.
    void addLayer(std::function<void(const Sheet&)> paint) { layers_.push_back(std::move(paint)); }

protected:
    // The cell whose row and column numbers stand out.
    virtual std::optional<Cell> highlightedCell() const { return std::nullopt; }
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    std::vector<std::function<void(const Sheet&)>> layers_;
};

} // namespace tempter
