// Drawing by keyboard. The arrows move a cell cursor and Enter is the left button, Ctrl+Enter the right. Enter may be
// held through a drag; for a tool that needs two cells it may also be pressed once at each end.
#pragma once

#include "canvas/tools/tool.h"

class QKeyEvent;

namespace tempter {

class Editor;

class KeyCursor {
public:
    explicit KeyCursor(Editor& editor) : editor_(editor) {}

    // False for a key that is not one of these.
    bool keyPressed(const QKeyEvent& event, Size grid);
    void keyReleased(const QKeyEvent& event);

private:
    Editor& editor_;
    bool erasing_ = false;
    bool endsWithKey_ = false; // the drag ends when Enter comes up
};

} // namespace tempter
