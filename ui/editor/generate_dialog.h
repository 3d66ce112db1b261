// Chooses a generated maze, with a preview.
#pragma once

class QWidget;

namespace tempter {

class Document;

// Adds the maze to the document, or replaces the current one with it.
void askToGenerate(Document& document, QWidget* parent);

} // namespace tempter
