// Assembles the window: the views and actions of one workspace.
#pragma once

#include "window/appearance.h"
#include "window/workspace.h"

#include <QMainWindow>

namespace tempter {

class Canvas;
class ExportActions;
class FileActions;
class Notice;
class Stage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::shared_ptr<Workspace> workspace = std::make_shared<Workspace>());
    ~MainWindow() override;

    // Shows the window on this file or, for an empty path, on the example; then offers back what a crash left.
    void start(const QString& path);
    // Shown, in front, and with the focus on the maze.
    void bringForward();
    void showChecker();
    // Offers to save unsaved work. False if the user would rather keep it open.
    bool mayDiscard();
    // Remembers its layout, and gives its workspace up for another window.
    std::shared_ptr<Workspace> retire();

    Workspace& workspace() { return *work_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Actions;

    void addMenus(Actions& actions);
    void addBars(const Actions& actions);
    void addPanels(const Actions& actions);
    void present();
    void updateTitle();

    Appearance appearance_{*this};
    std::shared_ptr<Workspace> work_;
    Canvas* canvas_;
    Notice* notice_;
    ExportActions* exports_;
    FileActions* files_;
    Stage* stage_ = nullptr;
    QWidget* checkDock_ = nullptr;
};

} // namespace tempter
