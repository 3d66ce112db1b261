// A search with one classic mistake beside the right one, as two timelines under one set of controls. Playing stops at
// the first event that differs.
#pragma once

#include "mistakes/comparison.h"
#include "workspace/cover.h"
#include "workspace/playback.h"

#include <QDialog>

class QComboBox;
class QHBoxLayout;
class QLabel;

namespace tempter {

class CaptionBox;

class BugLab : public QDialog {
    Q_OBJECT

public:
    BugLab(Mistake mistake, QWidget* parent);
    ~BugLab() override;

private:
    Mistake mistake() const;
    QWidget* makeControls();
    void load();
    void follow();

    Comparison comparison_;
    Playback longer_;
    Playback shorter_;
    Cover cover_; // never on
    Position shown_ = 0;
    QComboBox* choice_;
    QLabel* what_;
    QHBoxLayout* columns_;
    CaptionBox* caption_;
};

} // namespace tempter
