// A grid view that shows whatever its layers paint, with the row and column numbers over them.
#pragma once

#include "canvas/grid_view.h"
#include "canvas/layer_item.h"

namespace tempter {

class SheetView : public GridView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    using GridView::setGridSize;
    // Over the layers so far.
    void addLayer(LayerItem::Paint paint);

protected:
    // The cell whose row and column numbers stand out.
    virtual std::optional<Cell> highlightedCell() const { return std::nullopt; }
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    std::vector<LayerItem*> layers_;
};

} // namespace tempter
