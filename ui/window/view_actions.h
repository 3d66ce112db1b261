// The View menu's zoom actions.
#pragma once

class QMenu;

namespace tempter {

class GridView;

void addZoomActions(QMenu& menu, GridView& view);

} // namespace tempter
