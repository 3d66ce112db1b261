// Asks for the words of a lesson's page, and for its question.
#pragma once

#include "formats/details.h"

class QWidget;

namespace tempter {

// The details must have a page, whose moment and aids stay as they are. `steps` is the maze's T.
std::optional<MazeDetails> askForPage(QWidget* parent, const QString& title, const MazeDetails& details, int steps);

} // namespace tempter
