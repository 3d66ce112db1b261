#include "canvas/layer_item.h"

#include <QStyleOptionGraphicsItem>

namespace tempter {

LayerItem::LayerItem(Paint paint) : paint_(std::move(paint)) {
    setFlag(ItemUsesExtendedStyleOption); // or exposedRect would be the whole item
}

void LayerItem::setGrid(Size size, qreal side) {
    prepareGeometryChange();
    size_ = size;
    side_ = side;
}

QRectF LayerItem::boundingRect() const {
    constexpr qreal surround = 8192; // labels and outlines may stand anywhere in the view
    return QRectF(0, 0, size_.columns * side_, size_.rows * side_).adjusted(-surround, -surround, surround, surround);
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    paint_(Sheet(*painter, currentTheme(), size_, side_, option->exposedRect));
}

} // namespace tempter
