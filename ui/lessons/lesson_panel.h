// The page on show or, outside a lesson, the list of them.
#pragma once

#include <QStackedWidget>

class QLabel;

namespace tempter {

class Lesson;
class Workspace;

class LessonPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LessonPanel(Workspace& work);

    QSize sizeHint() const override { return {330, 400}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeList();
    QWidget* makePage();
    bool hasNextLesson() const;
    void goOn();
    void follow();

    Workspace& work_;
    Lesson& lesson_;
    QLabel* place_;
    QLabel* title_;
    QLabel* text_;
    QWidget* lab_;
    QAction* back_;
    QAction* next_;
    QAction* restore_;
};

} // namespace tempter
