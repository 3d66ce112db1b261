#include "shell/presenter.h"

#include "answers/verdict_chip.h"
#include "canvas/search_view.h"
#include "debugger/caption_bar.h"
#include "debugger/code_panel.h"
#include "kit/action.h"
#include "kit/labels.h"
#include "words/answer_words.h"
#include "workspace/live_engine.h"
#include "workspace/workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSettings>

namespace tempter {
namespace {

constexpr QLatin1StringView showsCodeKey("presenter/showsCode");

} // namespace

Presenter::Presenter(Workspace& work, const QList<QAction*>& actions, QWidget* window)
    : QWidget(window, Qt::Window), hold_(work.cover), question_(makeLabel(LabelStyle::Plain)),
      verdict_(new VerdictChip(work)), caption_(new CaptionBar(work.playback, work.spared)),
      code_(new CodeView(work.playback, this)),
      keys_(makeLabel(
          LabelStyle::Quiet,
          tr("PageDown forward · PageUp back · Space plays · N next cut · C code · A answer · V walk · Esc leaves"))),
      position_(makeLabel(LabelStyle::Quiet)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal); // nothing may edit the maze behind it
    setWindowTitle(tr("Presenter View"));
    setAccessibleName(windowTitle());
    setFocusPolicy(Qt::StrongFocus);
    addActions(actions);
    addOwnKeys(work.playback);
    auto* maze = new SearchView(work);
    maze->setLarge();
    code_->setFrameShape(QFrame::NoFrame);
    code_->setVisible(QSettings().value(showsCodeKey).toBool());
    for (QWidget* view : {static_cast<QWidget*>(maze), static_cast<QWidget*>(code_)})
        view->setFocusPolicy(Qt::NoFocus);

    auto* question = new QHBoxLayout;
    question->setContentsMargins(12, 6, 6, 6);
    question_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    question->addWidget(question_, 5);
    question->addWidget(verdict_, 3);
    auto* top = new QHBoxLayout;
    top->addWidget(maze, 1);
    top->addWidget(code_);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(12, 3, 12, 3);
    bottom->addWidget(position_, 1);
    bottom->addWidget(keys_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(question);
    layout->addLayout(top, 1);
    layout->addWidget(caption_);
    layout->addLayout(bottom);

    track(work.playback, &Playback::changed, this,
          [this, &work] { position_->setText(words::totals(work.playback.maze(), work.playback.moment())); });
    track(work.engine, &LiveEngine::changed, this, [this, &engine = work.engine] {
        const int steps = engine.maze().steps();
        const bool isShown = engine.maze().isComplete() && !engine.isCovered();
        question_->setText(isShown ? words::verdictSentence(engine.report(), steps) : words::question(steps));
    });
    resize(window->size());
}

// The keys that mean something else in the window.
void Presenter::addOwnKeys(Playback& playback) {
    addAction(makeAction(this, {{}, {Qt::Key_Right, Qt::Key_Down}}, [&playback] { playback.step(); }));
    addAction(makeAction(this, {{}, {Qt::Key_Left, Qt::Key_Up}}, [&playback] { playback.stepBack(); }));
    addAction(makeAction(this, {{}, {Qt::Key_Escape}}, [this] { close(); }));
    addAction(makeAction(this, {{}, {Qt::Key_C}}, [this] {
        QSettings().setValue(showsCodeKey, code_->isHidden());
        code_->setVisible(code_->isHidden());
    }));
}

void Presenter::closeEvent(QCloseEvent*) {
    hold_.reset();
}

// Text grows with the screen, so that it reads the same from the back row on any projector.
void Presenter::resizeEvent(QResizeEvent*) {
    const qreal unit = std::min(height(), width() * 9 / 16) / 720.0;
    const auto enlarge = [unit](QWidget* widget, qreal pixels) {
        QFont font = widget->font();
        font.setPixelSize(std::max(8, qRound(pixels * unit)));
        widget->setFont(font);
    };
    enlarge(question_, 23);
    enlarge(verdict_, 20);
    enlarge(caption_, 23);
    enlarge(code_, 20);
    enlarge(position_, 16);
    enlarge(keys_, 13);
    code_->setFixedWidth(code_->fontMetrics().horizontalAdvance(QString(40, u'0')));
}

// The full stop does not step here: a clicker sends it from its "blank screen" button.
bool Presenter::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Period)
        return QWidget::event(event);
    event->accept();
    return true;
}

} // namespace tempter
