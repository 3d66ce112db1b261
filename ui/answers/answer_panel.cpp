#include "answers/answer_panel.h"

#include "answers/length_strip.h"
#include "document/document.h"
#include "kit/action.h"
#include "kit/buttons.h"
#include "kit/labels.h"
#include "words/answer_words.h"
#include "words/phrases.h"
#include "workspace/live_engine.h"
#include "workspace/workspace.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QToolButton>

namespace tempter {
namespace {

QString sentenceOf(const LiveEngine& engine) {
    const Maze& maze = engine.maze();
    if (!maze.isComplete())
        return AnswerPanel::tr("There is no answer yet, because this maze has %1.").arg(words::missingMarkers(maze));
    if (engine.isCovered())
        return words::question(maze.steps());
    if (engine.report().state == EngineReport::State::Thinking && engine.time() > LiveEngine::usualPatience)
        return AnswerPanel::tr("Thinking for up to %1 s. %2")
            .arg(words::number(engine.time() / std::chrono::seconds(1)),
                 words::verdictSentence(engine.report(), maze.steps()));
    return words::verdictSentence(engine.report(), maze.steps());
}

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = makeLink(action);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    if (!action->isEnabled())
        button->hide();
    return button;
}

} // namespace

AnswerPanel::AnswerPanel(Workspace& work, const QList<QAction*>& actions) : label_(makeLabel(LabelStyle::Plain)) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label_->installEventFilter(this);
    auto* copy = new QAction(tr("Copy"), label_);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(sentence_); });
    label_->addAction(copy);
    label_->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* line = new QHBoxLayout;
    line->addWidget(label_, 1);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action);
        button->setFixedHeight(fontMetrics().height() + 6);
        line->addWidget(button);
    }
    label_->setFixedHeight(fontMetrics().height() + 6); // the maze must not move as buttons come and go

    auto* strip = new LengthStrip(work);
    QLabel* heading = makeLabel(LabelStyle::Heading, tr("Every T"));
    heading->setToolTip(
        plainToolTip(tr("A filled T has a walk, a faint one has none, and an outlined one is undecided.")));
    heading->setContentsMargins(0, 4, 0, 0);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 2, 12, 2);
    layout->setVerticalSpacing(2);
    layout->addLayout(line, 0, 0, 1, 2);
    layout->addWidget(heading, 1, 0, Qt::AlignTop);
    layout->addWidget(strip, 1, 1);

    connect(strip, &LengthStrip::chosen, &work.document, &Document::setSteps);
    track(work.engine, &LiveEngine::changed, this, [this, &work] {
        sentence_ = sentenceOf(work.engine);
        label_->setToolTip(plainToolTip(sentence_));
        fitSentence();
    });
}

bool AnswerPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitSentence();
    return false;
}

void AnswerPanel::fitSentence() {
    label_->setText(label_->fontMetrics().elidedText(sentence_, Qt::ElideRight, label_->width()));
}

} // namespace tempter
