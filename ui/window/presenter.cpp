#include "window/presenter.h"

#include "canvas/search_view.h"
#include "panels/caption_bar.h"
#include "panels/code_panel.h"
#include "panels/labels.h"
#include "panels/verdict_chip.h"
#include "playback/answers.h"
#include "playback/playback.h"
#include "words/answer_words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSettings>

namespace tempter {
namespace {

constexpr QLatin1StringView showsCodeKey("presenter/showsCode");

} // namespace

Presenter::Presenter(Playback& playback, const CutSaving& saving, Answers& answers, Overlays overlays, QWidget* window)
    : QWidget(window, Qt::Window), playback_(playback), answers_(answers), wereHidden_(answers.areHidden()),
      question_(makeLabel(LabelStyle::Plain, words::question(playback.maze().steps()))),
      verdict_(new VerdictChip(answers)), caption_(new CaptionBar(playback, saving)),
      code_(new CodeView(playback, this)),
      keys_(makeLabel(
          LabelStyle::Quiet,
          tr("PageDown forward · PageUp back · Space plays · N next cut · C code · A answer · V walk · Esc leaves"))),
      position_(makeLabel(LabelStyle::Quiet)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal); // nothing may edit the maze behind it
    setWindowTitle(tr("Presenter View"));
    setAccessibleName(windowTitle());
    setFocusPolicy(Qt::StrongFocus);
    answers.setHidden(true);
    auto* maze = new SearchView(playback);
    maze->setOverlays(overlays);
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

    const auto follow = [this] { position_->setText(words::totals(playback_.maze(), playback_.moment())); };
    connect(&playback, &Playback::changed, this, follow);
    follow();
    connect(&answers, &Answers::changed, this, [this] {
        const int steps = answers_.maze().steps();
        const bool isShown = answers_.maze().isComplete() && !answers_.isCovered();
        question_->setText(isShown ? words::verdictSentence(answers_.insight(), steps) : words::question(steps));
    });
    resize(window->size());
}

void Presenter::closeEvent(QCloseEvent*) {
    answers_.setHidden(wereHidden_);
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

// B and the full stop do nothing: a clicker sends them from its "blank screen" button.
void Presenter::keyPressEvent(QKeyEvent* event) {
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down: return playback_.step();
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up: return playback_.stepBack();
    case Qt::Key_Space: return playback_.isPlaying() ? playback_.pause() : playback_.play();
    case Qt::Key_Home: return playback_.seek(0);
    case Qt::Key_End: return playback_.go(navigation::toTheEnd);
    case Qt::Key_N: return playback_.go(shift ? navigation::previousCut : navigation::nextCut);
    case Qt::Key_W: return shift ? playback_.replayWalk() : playback_.go(navigation::nextWalk);
    case Qt::Key_F10: return playback_.go(navigation::over);
    case Qt::Key_F11: return shift ? playback_.go(navigation::out) : void();
    case Qt::Key_BracketLeft: return playback_.shiftSpeed(-1);
    case Qt::Key_BracketRight: return playback_.shiftSpeed(1);
    case Qt::Key_C: QSettings().setValue(showsCodeKey, code_->isHidden()); return code_->setVisible(code_->isHidden());
    case Qt::Key_H:
    case Qt::Key_A: return answers_.isCovered() ? answers_.reveal() : answers_.setHidden(true);
    case Qt::Key_V: return answers_.setShowsWalk(!answers_.showsWalk());
    case Qt::Key_Escape: close(); return;
    default: return;
    }
}

} // namespace tempter
