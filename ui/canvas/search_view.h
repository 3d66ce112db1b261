// Shows the playback's maze and moment, and animates each single event. It cannot edit.
#pragma once

#include "canvas/overlays.h"
#include "canvas/sheet_view.h"
#include "search/event.h"

#include <QVariantAnimation>

namespace tempter {

class Playback;

class SearchView : public SheetView {
    Q_OBJECT

public:
    explicit SearchView(const Playback& playback, QWidget* parent = nullptr);

    const Overlays& overlays() const { return overlays_; }
    void setOverlays(const Overlays& overlays);

protected:
    std::optional<Cell> highlightedCell() const override;

private:
    void paintOverlays(const Sheet& sheet);
    void paintMoment(const Sheet& sheet) const;
    void follow();

    const Playback& playback_;

    Overlays overlays_;
    std::optional<Grid<int>> doorDistances_; // worked out when first wanted
    Position shown_ = 0;
    std::size_t shownLength_ = 0;
    QVariantAnimation animation_;
};

} // namespace tempter
