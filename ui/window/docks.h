// The window's docks: which there are, where they start, and when one comes out by itself.
#pragma once

#include "formats/page.h"

#include <map>

class QMainWindow;
class QMenu;
class QWidget;

namespace tempter {

class Answers;
class Dock;
class Document;
class MazeListActions;
class Playback;

struct Docks {
    Dock* mazes;
    Dock* text;
    Dock* lesson;
    Dock* check;
    std::map<Aid, Dock*> aids;
};

struct LearnPanels {
    QWidget* lesson;
    QWidget* check;
};

// Only the rules show at first. The menu gets a switch for each.
Docks addDocks(QMainWindow& window, QMenu& menu, Document& document, Playback& playback, const Answers& answers,
               const MazeListActions& listActions, LearnPanels learn);

} // namespace tempter
