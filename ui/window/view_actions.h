// The View menu's actions on the maze: zoom and overlays.
#pragma once

#include "formats/page.h"

#include <map>

class QAction;
class QMenu;

namespace tempter {

class GridView;
class SearchView;

void addZoomActions(QMenu& menu, GridView& view);

std::map<Aid, QAction*> addOverlayActions(QMenu& menu, SearchView& view);

} // namespace tempter
