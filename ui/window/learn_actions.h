// The Learn menu: lessons and writing them, practice, the bug lab and the checker.
#pragma once

#include "learn/practice_dialog.h"
#include "mistakes/mistake.h"

#include <QObject>

class QMenu;

namespace tempter {

class Answers;
class Lesson;
class Notice;
class Playback;
class Stage;
struct Page;

class LearnActions : public QObject {
    Q_OBJECT

public:
    LearnActions(Document& document, Playback& playback, Answers& answers, Lesson& lesson, Notice& notice,
                 QWidget* window);

    void fill(QMenu& menu, const Stage& stage);
    void openLab(Mistake mistake);

signals:
    void lessonRequested(int index);
    void checkerRequested();

private:
    void practise(PracticeDialog::Start start);
    Page atThisMoment(Page page, const Stage& stage) const;
    void addPage(const Stage& stage);
    void editPage(const Stage& stage);

    Document& document_;
    Playback& playback_;
    Answers& answers_;
    Lesson& lesson_;
    Notice& notice_;
    QWidget* window_;
};

} // namespace tempter
