// Assembles the window: a maze goes from the document to the playback to the views, and edits go to the document.
#pragma once

#include "canvas/editor.h"
#include "playback/playback.h"
#include "window/appearance.h"

#include <QMainWindow>

namespace tempter {

class Canvas;
class FileActions;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    // Shows the window on this file or, for an empty path, on the example.
    void start(const QString& path);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Editor& editor() { return editor_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addBars();
    void addDocks(QMenu& viewMenu);
    void updateTitle();

    Appearance appearance_{*this};
    Document document_;
    Playback playback_;
    Editor editor_{document_};
    Canvas* canvas_;
    FileActions* files_;
};

} // namespace tempter
