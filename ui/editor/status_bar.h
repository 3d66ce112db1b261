// The bottom line: the search's totals, the cell under the pointer, and how to use the tool in hand.
#pragma once

#include <QStatusBar>

namespace tempter {

class Editor;
class Playback;

QStatusBar* makeStatusBar(const Editor& editor, const Playback& playback);

} // namespace tempter
