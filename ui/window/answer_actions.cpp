#include "window/answer_actions.h"

#include "playback/answers.h"
#include "window/action.h"

#include <QMenu>
#include <QSettings>

namespace tempter {
namespace {

constexpr QLatin1StringView panelKey("window/showsEveryT");

} // namespace

AnswerActions::AnswerActions(Answers& answers, QObject* parent)
    : QObject(parent),
      panel_(makeSwitch(this, {tr("&Every T Strip")}, [](bool on) { QSettings().setValue(panelKey, on); })),
      hide_(makeSwitch(this, {tr("Hide &Answers"), {Qt::Key_H, Qt::CTRL | Qt::Key_H}},
                       [&answers](bool on) { answers.setHidden(on); })),
      reveal_(makeAction(this, {tr("&Reveal"), {Qt::Key_A, Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
                         [&answers] { answers.reveal(); })),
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
    menu.addActions({panel_, hide_, reveal_, showWalk_, thinkLonger_});
}

void AnswerActions::offerToHide(QWidget& panel) const {
    panel_->setChecked(QSettings().value(panelKey, true).toBool());
    if (!panel_->isChecked())
        panel.hide();
    connect(panel_, &QAction::toggled, &panel, &QWidget::setVisible);
}

} // namespace tempter
