// The presenter view: maze, caption and optionally code, full screen and large, driven by a clicker. It cannot edit.
#pragma once

#include "workspace/cover.h"
#include "workspace/playback.h"

#include <QWidget>

class QLabel;

namespace tempter {

class CaptionBar;
class CodeView;
class VerdictChip;
class Workspace;

class Presenter : public QWidget {
    Q_OBJECT

public:
    // Its keys are those of the window's actions. It deletes itself when it is closed.
    Presenter(Workspace& work, const QList<QAction*>& actions, QWidget* window);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addOwnKeys(Playback& playback);

    std::optional<Cover::Hold> hold_;
    QLabel* question_;
    VerdictChip* verdict_;
    CaptionBar* caption_;
    CodeView* code_;
    QLabel* keys_;
    QLabel* position_;
};

} // namespace tempter
