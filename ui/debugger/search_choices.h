// The preset of rules and the order of directions, for the current maze.
#pragma once

class QWidget;

namespace tempter {

class Document;

QWidget* makePresetBox(Document& document);
QWidget* makeOrderBox(Document& document);

} // namespace tempter
