#include "canvas/sheet_view.h"

#include "render/maze_painter.h"

namespace tempter {

SheetView::SheetView(QWidget* parent) : GridView(parent) {
    connect(this, &GridView::moved, this, [this] {
        for (LayerItem* layer : layers_)
            layer->setGrid(gridSize(), side());
        viewport()->update();
    });
}

void SheetView::addLayer(LayerItem::Paint paint) {
    layers_.push_back(new LayerItem(std::move(paint)));
    layers_.back()->setGrid(gridSize(), side());
    scene()->addItem(layers_.back());
}

void SheetView::drawForeground(QPainter* painter, const QRectF&) {
    const QRectF view(-origin(), QSizeF(viewport()->size()));
    paintRulers(Sheet(*painter, currentTheme(), gridSize(), side(), view), view, highlightedCell(), textScale());
}

} // namespace tempter
