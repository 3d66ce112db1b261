// The window's docks: which there are, where they start, and when one comes out by itself.
#pragma once

class QMainWindow;
class QMenu;

namespace tempter {

class Answers;
class Document;
class MazeListActions;
class Playback;

// Only the rules show at first. The menu gets a switch for each.
void addDocks(QMainWindow& window, QMenu& menu, Document& document, Playback& playback, const Answers& answers,
              const MazeListActions& listActions);

} // namespace tempter
