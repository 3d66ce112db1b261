#include "canvas/sheet_view.h"

#include "render/maze_painter.h"

namespace tempter {

SheetView::SheetView(QWidget* parent) : GridView(parent) {
    connect(this, &GridView::moved, this, [this] { viewport()->update(); });
}

void SheetView::drawForeground(QPainter* painter, const QRectF&) {
    const QRectF view(-origin(), QSizeF(viewport()->size()));
    const Sheet sheet(*painter, currentTheme(), gridSize(), side(), view);
    for (const auto& paint : layers_) {
        painter->save();
        paint(sheet);
        painter->restore();
    }
    paintRulers(sheet, view, highlightedCell(), textScale());
}

} // namespace tempter
