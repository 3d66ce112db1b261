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

std::map<Aid, QAction*> addOverlayActions(QMenu& menu, SearchView& view) {
    const auto add = [&](const QString& text, Qt::Key key, bool Overlays::* overlay) {
        QAction* action = makeSwitch(&view, {text, {key}}, [](bool) {});
        QObject::connect(action, &QAction::toggled, &view, [&view, overlay](bool on) { // by a lesson too
            Overlays overlays = view.overlays();
            overlays.*overlay = on;
            view.setOverlays(overlays);
        });
        menu.addAction(action);
        return action;
    };
    return {{Aid::Chessboard, add(SearchView::tr("&Chessboard"), Qt::Key_1, &Overlays::chessboard)},
            {Aid::Distance, add(SearchView::tr("Di&stance to D"), Qt::Key_2, &Overlays::doorDistance)},
            {Aid::Heat, add(SearchView::tr("Heat &Map of Visits"), Qt::Key_3, &Overlays::heat)},
            {Aid::Untried, add(SearchView::tr("&Untried Directions"), Qt::Key_4, &Overlays::untried)}};
}

} // namespace tempter
