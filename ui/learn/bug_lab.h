// A search with one classic mistake, played beside the right one. It stops at the first event that differs.
#pragma once

#include "mistakes/comparison.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;

namespace tempter {

class CaptionBox;
class LabColumn;

class BugLab : public QDialog {
    Q_OBJECT

public:
    BugLab(Mistake mistake, QWidget* parent);

    Position position() const { return position_; }

private:
    Mistake mistake() const;
    Position end() const;
    void load();
    void togglePlay();
    void pauseAt(Position position);
    void moveTo(Position position);

    Comparison comparison_;
    Position position_ = 0;
    QTimer clock_;
    QComboBox* choice_;
    QLabel* what_;
    std::array<LabColumn*, 2> columns_;
    CaptionBox* caption_;
    QAction* play_;
};

} // namespace tempter
