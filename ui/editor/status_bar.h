// The bottom line: the search's totals, the cell under the pointer, and how to use the tool in hand.
#pragma once

#include <QStatusBar>

namespace tempter {

class Editor;
class Playback;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Editor& editor, const Playback& playback, QWidget* parent = nullptr);
};

} // namespace tempter
