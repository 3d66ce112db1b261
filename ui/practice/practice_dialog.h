// The exercises, on a copy of the maze or on a new puzzle. Nothing in here changes the open file unless asked to.
#pragma once

#include "search/problem.h"

#include <QDialog>
#include <QPushButton>

class QCheckBox;
class QComboBox;
class QTabWidget;

namespace tempter {

class Document;

class PracticeDialog : public QDialog {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { Walk, Predict, Puzzle };

    // A maze that lacks S or D gives way to a puzzle.
    PracticeDialog(Document& document, Start start, QWidget* parent);

    const Maze& maze() const { return problem_.maze; }

private:
    void begin(Maze maze);
    void newPuzzle();

    Problem problem_;
    QTabWidget* exercises_;
    QComboBox* difficulty_;
    QCheckBox* hasOneWalk_;
    QPushButton* keep_;
};

} // namespace tempter
