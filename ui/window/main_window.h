// Assembles the window: a maze goes from the document to the playback to the views, and edits go to the document.
#pragma once

#include "canvas/editor.h"
#include "document/autosave.h"
#include "learn/lesson.h"
#include "playback/answers.h"
#include "playback/cut_saving.h"
#include "playback/playback.h"
#include "window/appearance.h"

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
    MainWindow();
    ~MainWindow() override;

    // Shows the window on this file or, for an empty path, on the example; then offers back what a crash left.
    void start(const QString& path);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }
    Editor& editor() { return editor_; }
    Answers& answers() { return answers_; }
    Lesson& lesson() { return lesson_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Actions;

    void addMenus(Actions& actions);
    void addBars(const Actions& actions);
    void addLearning(const Actions& actions);
    void present();
    MainWindow& windowForRecovered(const Origin& origin);
    MainWindow& openAnother();
    bool isSpare() const;
    void openLesson(int index);
    void leaveLesson();
    void updateTitle();

    Appearance appearance_{*this};
    Document document_;
    Autosave autosave_{document_};
    Playback playback_;
    CutSaving saving_{playback_};
    Answers answers_{playback_};
    Editor editor_{document_};
    Lesson lesson_{document_, playback_, answers_};
    Canvas* canvas_;
    Notice* notice_;
    ExportActions* exports_;
    FileActions* files_;
    Stage* stage_ = nullptr;
};

} // namespace tempter
