// Chooses a generated maze, with a preview.
#pragma once

#include "generate/generate.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace tempter {

class Document;
class MazePreview;

class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    // Accepting it adds the maze to the document, or replaces the current one.
    GenerateDialog(Document& document, QWidget* parent);

private:
    Recipe recipe() const;
    void refresh();
    void finish(bool replaces);

    Document& document_;
    QComboBox* kind_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QSpinBox* walls_;
    QSpinBox* seed_;
    MazePreview* preview_;
    QLabel* summary_;
};

} // namespace tempter
