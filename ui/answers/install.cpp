#include "answers/install.h"

#include "answers/answer_panel.h"
#include "answers/verdict_chip.h"

namespace tempter {
namespace {

struct AnswerMenu {
    Q_DECLARE_TR_FUNCTIONS(AnswerMenu)
};

} // namespace

void installAnswers(Shell& shell, Workspace& work) {
    shell.addSwitch(Section::Answers, {AnswerMenu::tr("&Every T Strip")}, work.aids, Aid::Strip);
    QAction* hide = makeSwitch(&shell.window(), {AnswerMenu::tr("Hide &Answers"), {Qt::Key_H, Qt::CTRL | Qt::Key_H}},
                               [&work](bool on) { work.cover.setHiding(on); });
    shell.add(Section::Answers, {hide});
    QAction* reveal =
        shell.add(Section::Answers, {AnswerMenu::tr("&Reveal"), {Qt::Key_A, Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
                  [&work] { work.cover.reveal(); });
    QAction* showWalk =
        shell.addSwitch(Section::Answers, {AnswerMenu::tr("Show a &Walk"), {Qt::Key_V}}, work.aids, Aid::Walk);
    QAction* thinkLonger = shell.add(Section::Answers, {AnswerMenu::tr("Think &Longer"), {Qt::Key_T}},
                                     [&work] { work.engine.thinkLonger(); });
    shell.shareWithPresenter({hide, reveal, showWalk});

    auto* panel = new AnswerPanel(work, {reveal, thinkLonger, showWalk});
    shell.addUnderMaze(panel);
    shell.addToToolBar({}, new VerdictChip(work));
    const auto follow = [=, &work] {
        hide->setChecked(work.cover.isHiding());
        reveal->setEnabled(work.cover.isOn() && work.engine.maze().isComplete());
        showWalk->setEnabled(!work.cover.isOn() &&
                             (work.aids.shows(Aid::Walk) || work.engine.verdict() == Verdict::Yes));
        thinkLonger->setEnabled(work.engine.canThinkLonger());
        panel->setHidden(!work.aids.shows(Aid::Strip));
    };
    track(work.engine, &LiveEngine::changed, panel, follow);
    track(work.aids, &Aids::changed, panel, follow);
}

} // namespace tempter
