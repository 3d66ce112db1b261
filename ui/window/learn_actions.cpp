#include "window/learn_actions.h"

#include "document/document.h"
#include "learn/bug_lab.h"
#include "learn/lesson.h"
#include "learn/page_dialog.h"
#include "learn/shelf.h"
#include "learn/stage.h"
#include "playback/answers.h"
#include "playback/playback.h"
#include "window/action.h"
#include "window/maze_list_actions.h"
#include "window/notice.h"

#include <QMenu>

namespace tempter {

LearnActions::LearnActions(Document& document, Playback& playback, Answers& answers, Lesson& lesson, Notice& notice,
                           QWidget* window)
    : QObject(window), document_(document), playback_(playback), answers_(answers), lesson_(lesson), notice_(notice),
      window_(window) {}

void LearnActions::fill(QMenu& menu, const Stage& stage) {
    using Start = PracticeDialog::Start;
    for (int index = 0; index < builtInLessons(); ++index)
        menu.addAction(makeAction(this, {u'&' + titleOfLesson(index)}, [this, index] { emit lessonRequested(index); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Walk It Yourself…")}, [this] { practise(Start::Walk); }));
    menu.addAction(makeAction(this, {tr("&Predict the Search…")}, [this] { practise(Start::Predict); }));
    menu.addAction(makeAction(this, {tr("&New Puzzle…")}, [this] { practise(Start::Puzzle); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Bug Lab…")}, [this] { openLab(allMistakes.front()); }));
    menu.addAction(
        makeAction(this, {tr("&Check My Solution"), {Qt::CTRL | Qt::Key_K}}, [this] { emit checkerRequested(); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Add This Moment as a Page…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                              [this, &stage] { addPage(stage); }));
    QAction* edit = makeAction(this, {tr("&Edit This Page…")}, [this, &stage] { editPage(stage); });
    edit->setEnabled(false);
    connect(&lesson_, &Lesson::changed, edit, [this, edit] { edit->setEnabled(lesson_.isOpen()); });
    menu.addAction(edit);
}

void LearnActions::openLab(Mistake mistake) {
    playback_.pause();
    BugLab(mistake, window_).exec();
}

// The window shows round the dialog, and must give nothing away.
void LearnActions::practise(PracticeDialog::Start start) {
    document_.settle();
    const Position position = playback_.moment().position;
    const Maze maze = playback_.maze();
    const bool wereHidden = answers_.areHidden();
    answers_.setHidden(true);
    playback_.seek(0);
    PracticeDialog(document_, start, window_).exec();
    answers_.setHidden(wereHidden);
    if (playback_.maze() == maze)
        playback_.seek(position);
}

Page LearnActions::atThisMoment(Page page, const Stage& stage) const {
    playback_.pause();
    page.at = playback_.moment().position;
    page.aids = stage.aidsOnShow();
    if (answers_.showsWalk())
        page.aids.insert(Aid::Walk);
    return page;
}

// The current maze stays current, so that preparing the next page does not change this one.
void LearnActions::addPage(const Stage& stage) {
    document_.settle();
    const MazeDetails blank{.settings = document_.details().settings, .page = atThisMoment({}, stage)};
    const std::optional<MazeDetails> details = askForPage(window_, tr("Add a Page"), blank, document_.maze().steps());
    if (!details || !ensureRoom(document_, {{document_.maze(), *details}}, window_))
        return;
    document_.appendMaze(tr("Add Page"), {document_.maze(), *details});
    notice_.flash(tr("Added as page %1, at the end of this file. Save the file to hand it out.").arg(lesson_.pages()));
}

void LearnActions::editPage(const Stage& stage) {
    document_.settle();
    MazeDetails now = document_.details();
    now.page = atThisMoment(*now.page, stage);
    if (const std::optional<MazeDetails> details =
            askForPage(window_, tr("Edit This Page"), now, document_.maze().steps())) {
        document_.editDetails(tr("Edit Page"), *details);
        lesson_.rewritePage();
    }
}

} // namespace tempter
