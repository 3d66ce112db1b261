#include "window/view_actions.h"

#include "canvas/grid_view.h"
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

} // namespace tempter
