#include "window/view_actions.h"

#include "canvas/search_view.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

void addZoomActions(QMenu& menu, GridView& view) {
    constexpr qreal factor = 1.5;
    menu.addAction(makeAction(&view,
                              {GridView::tr("Zoom &In"), standardKeys(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal)},
                              [&view] { view.zoomBy(factor); }));
    menu.addAction(makeAction(&view, {GridView::tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut)},
                              [&view] { view.zoomBy(1 / factor); }));
    menu.addAction(makeAction(&view, {GridView::tr("&Fit the Maze"), {Qt::CTRL | Qt::Key_0}}, [&view] { view.fit(); }));
}

void addOverlayActions(QMenu& menu, SearchView& view) {
    const auto add = [&](const QString& text, Qt::Key key, bool Overlays::* overlay) {
        menu.addAction(makeSwitch(&view, {text, {key}}, [&view, overlay](bool on) {
            Overlays overlays = view.overlays();
            overlays.*overlay = on;
            view.setOverlays(overlays);
        }));
    };
    add(SearchView::tr("&Chessboard"), Qt::Key_1, &Overlays::chessboard);
    add(SearchView::tr("Di&stance to D"), Qt::Key_2, &Overlays::doorDistance);
    add(SearchView::tr("Heat &Map of Visits"), Qt::Key_3, &Overlays::heat);
    add(SearchView::tr("&Untried Directions"), Qt::Key_4, &Overlays::untried);
}

} // namespace tempter
