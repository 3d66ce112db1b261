// The presenter view: maze, caption and optionally code, full screen and large, driven by a clicker. It cannot edit.
#pragma once

#include "canvas/overlays.h"

#include <QWidget>

class QLabel;

namespace tempter {

class Answers;
class CaptionBar;
class CodeView;
class CutSaving;
class VerdictChip;
class Playback;

class Presenter : public QWidget {
    Q_OBJECT

public:
    // It deletes itself when it is closed.
    Presenter(Playback& playback, const CutSaving& saving, Answers& answers, Overlays overlays, QWidget* window);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Playback& playback_;
    Answers& answers_;
    bool wereHidden_;
    QLabel* question_;
    VerdictChip* verdict_;
    CaptionBar* caption_;
    CodeView* code_;
    QLabel* keys_;
    QLabel* position_;
};

} // namespace tempter
