#include "window/answer_actions.h"

#include "playback/answers.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

AnswerActions::AnswerActions(Answers& answers, QObject* parent)
    : QObject(parent),
      hide_(makeSwitch(this, {tr("Hide &Answers"), {Qt::Key_H}}, [&answers](bool on) { answers.setHidden(on); })),
      reveal_(makeAction(this, {tr("&Reveal"), {Qt::Key_A}}, [&answers] { answers.reveal(); })),
      showWalk_(makeSwitch(this, {tr("Show a &Walk"), {Qt::Key_V}}, [&answers](bool on) { answers.setShowsWalk(on); })),
      thinkLonger_(makeAction(this, {tr("Think &Longer"), {Qt::Key_T}}, [&answers] { answers.thinkLonger(); })) {
    const auto follow = [this, &answers] {
        hide_->setChecked(answers.areHidden());
        reveal_->setEnabled(answers.isCovered() && answers.maze().isComplete());
        showWalk_->setChecked(answers.showsWalk());
        showWalk_->setEnabled(!answers.isCovered() && (answers.showsWalk() || answers.verdict() == Verdict::Yes));
        thinkLonger_->setEnabled(answers.canThinkLonger());
    };
    connect(&answers, &Answers::changed, this, follow);
    follow();
}

void AnswerActions::fill(QMenu& menu) const {
    menu.addActions({hide_, reveal_, showWalk_, thinkLonger_});
}

} // namespace tempter
