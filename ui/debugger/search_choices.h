// The preset of rules and the order of directions, for the current maze.
#pragma once

class QWidget;

namespace tempter {

class Document;

QWidget* makePresetBox(Document& document);
// A button for each direction, in order. A click moves one a place earlier.
QWidget* makeOrderButtons(Document& document);

} // namespace tempter
