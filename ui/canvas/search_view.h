// Shows the playback's maze and moment, and animates each single event. It cannot edit.
#pragma once

#include "canvas/grid_view.h"
#include "canvas/layer_item.h"
#include "search/event.h"

#include <QVariantAnimation>

namespace tempter {

class Playback;

class SearchView : public GridView {
    Q_OBJECT

public:
    explicit SearchView(const Playback& playback, QWidget* parent = nullptr);

protected:
    // Over the layers so far, and under the rulers.
    void addLayer(LayerItem::Paint paint);
    // The cell whose row and column numbers stand out.
    virtual std::optional<Cell> highlightedCell() const;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void follow();

    const Playback& playback_;
    std::vector<LayerItem*> layers_;
    Position shown_ = 0;
    QVariantAnimation animation_;
};

} // namespace tempter
