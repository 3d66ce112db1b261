// Shows the playback's maze and moment, and animates each single event. It cannot edit.
#pragma once

#include "canvas/grid_view.h"
#include "canvas/layer_item.h"
#include "canvas/overlays.h"
#include "search/event.h"

#include <QVariantAnimation>

namespace tempter {

class Playback;

class SearchView : public GridView {
    Q_OBJECT

public:
    explicit SearchView(const Playback& playback, QWidget* parent = nullptr);

    const Overlays& overlays() const { return overlays_; }
    void setOverlays(const Overlays& overlays);

protected:
    // Over the layers so far, and under the rulers.
    void addLayer(LayerItem::Paint paint);
    // The cell whose row and column numbers stand out.
    virtual std::optional<Cell> highlightedCell() const;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void paintOverlays(const Sheet& sheet);
    void paintMoment(const Sheet& sheet) const;
    void follow();

    const Playback& playback_;
    std::vector<LayerItem*> layers_;
    Overlays overlays_;
    std::optional<Grid<int>> doorDistances_; // worked out when first wanted
    Position shown_ = 0;
    std::size_t shownLength_ = 0;
    QVariantAnimation animation_;
};

} // namespace tempter
