#include "panels/verdict_chip.h"

#include "playback/playback.h"
#include "render/marks.h"
#include "render/theme.h"

namespace tempter {

VerdictChip::VerdictChip(const Playback& playback, QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Verdict"));
    const auto follow = [this, &playback] {
        const QString text = words::verdictLine(playback.maze(), playback.moment());
        if (std::exchange(text_, text) == text)
            return;
        verdict_ = playback.moment().answer.verdict;
        setAccessibleDescription(text_);
        update();
    };
    connect(&playback, &Playback::changed, this, follow);
    follow();
}

void VerdictChip::paintEvent(QPaintEvent*) {
    constexpr qreal widest = 270;
    const Theme& theme = currentTheme();
    const bool isDecided = verdict_ != Verdict::Unknown;
    const words::Tone tone = verdict_ == Verdict::Yes ? words::Tone::Pass : words::Tone::Cut;
    const QColor colour = isDecided ? theme.colourOf(tone) : theme.quietText;
    QRectF chip = QRectF(rect()).adjusted(6, 1.5, -6, -1.5);
    chip.setLeft(std::max(chip.left(), chip.right() - widest));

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
    const QString text = fits || !isDecided ? text_ : QString::fromUtf8(nameOf(verdict_));
    const qreal left = chip.center().x() - (markRoom + metrics.horizontalAdvance(text)) / 2;
    if (isDecided)
        paintMark(painter, tone, {left + markRoom * 0.35, chip.center().y()}, metrics.height() * 0.36, colour);
    painter.setPen(colour);
    painter.drawText(QRectF(QPointF(left + markRoom, chip.top()), chip.bottomRight()), Qt::AlignVCenter, text);
}

} // namespace tempter
