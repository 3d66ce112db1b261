#include "answers/verdict_chip.h"

#include "kit/action.h"
#include "kit/labels.h"
#include "render/marks.h"
#include "render/theme.h"
#include "words/answer_words.h"
#include "words/phrases.h"
#include "workspace/live_engine.h"
#include "workspace/workspace.h"

#include <QMouseEvent>

namespace tempter {

VerdictChip::VerdictChip(Workspace& work) : work_(work) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Verdict"));
    track(work.engine, &LiveEngine::changed, this, [this] {
        const Maze& maze = work_.engine.maze();
        const bool isShown = maze.isComplete() && !work_.engine.isCovered();
        verdict_ = isShown ? work_.engine.verdict() : Verdict::Unknown;
        if (isShown)
            text_ = words::verdictLine(work_.engine.report(), maze.steps());
        else
            text_ = maze.isComplete() ? tr("Hidden · click to reveal")
                                      : tr("Waiting · %1").arg(words::missingMarkers(maze));
        setToolTip(isShown ? plainToolTip(words::verdictSentence(work_.engine.report(), maze.steps())) : QString());
        setAccessibleDescription(text_);
        update();
    });
}

void VerdictChip::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !chip().contains(event->position()))
        return;
    if (work_.engine.isCovered())
        work_.cover.reveal();
    else if (verdict_ == Verdict::Yes)
        work_.aids.set(Aid::Walk, !work_.aids.shows(Aid::Walk));
    else if (verdict_ == Verdict::Unknown && work_.engine.canThinkLonger())
        work_.engine.thinkLonger();
}

QRectF VerdictChip::chip() const {
    const qreal widest = 20.0 * fontMetrics().height();
    QRectF chip = QRectF(rect()).adjusted(6, 1.5, -6, -1.5);
    chip.setLeft(std::max(chip.left(), chip.right() - widest));
    return chip;
}

void VerdictChip::paintEvent(QPaintEvent*) {
    const Theme& theme = currentTheme();
    const bool isDecided = verdict_ != Verdict::Unknown;
    const words::Tone tone = verdict_ == Verdict::Yes ? words::Tone::Pass : words::Tone::Cut;
    const QColor colour = isDecided ? theme.colourOf(tone) : theme.quietText;
    const QRectF chip = this->chip();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isDecided ? colour : theme.line);
    painter.setBrush(tinted(theme.paper, colour, isDecided ? 0.13 : 0));
    painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);

    QFont bold = font();
    bold.setBold(isDecided);
    painter.setFont(bold);
    const QFontMetricsF metrics(bold);
    const qreal markRoom = isDecided ? metrics.height() * 1.3 : 0;
    const bool fits = markRoom + metrics.horizontalAdvance(text_) + 16 <= chip.width();
    const QString text = fits ? text_ : text_.section(" · ", 0, 0);
    const qreal left = chip.center().x() - (markRoom + metrics.horizontalAdvance(text)) / 2;
    if (isDecided)
        paintMark(painter, tone, {left + markRoom * 0.35, chip.center().y()}, metrics.height() * 0.36, colour);
    painter.setPen(colour);
    painter.drawText(QRectF(QPointF(left + markRoom, chip.top()), chip.bottomRight()), Qt::AlignVCenter, text);
}

} // namespace tempter
