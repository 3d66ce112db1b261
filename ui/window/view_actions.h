// The View menu's actions on the maze: zoom and overlays.
#pragma once

class QMenu;

namespace tempter {

class GridView;
class SearchView;

void addZoomActions(QMenu& menu, GridView& view);

void addOverlayActions(QMenu& menu, SearchView& view);

} // namespace tempter
