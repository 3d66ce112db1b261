// One layer of the scene, as a single item that paints only what is exposed. An item for each cell would cost
// gigabytes on the largest maze.
#pragma once

#include "render/sheet.h"

#include <QGraphicsItem>

namespace tempter {

class LayerItem : public QGraphicsItem {
public:
    using Paint = std::function<void(const Sheet&)>;

    explicit LayerItem(Paint paint);

    void setGrid(Size size, qreal side);
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Paint paint_;
    Size size_;
    qreal side_ = 1;
};

} // namespace tempter
