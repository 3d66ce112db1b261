#include "panels/caption_bar.h"

#include "playback/cut_saving.h"
#include "playback/playback.h"
#include "render/caption_painter.h"

namespace tempter {

CaptionBar::CaptionBar(const Playback& playback, const CutSaving& saving, QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Caption"));
    const auto follow = [this, &playback, &saving] {
        caption_ = playback.isHurrying() ? words::runningCaption(playback.moment())
                                         : words::captionFor(playback.maze(), playback.moment());
        if (playback.isAtBreakpoint() && !playback.isPlaying())
            caption_.title = tr("Breakpoint · %1").arg(caption_.title);
        if (saving.cells())
            caption_.aside = words::saving(saving.cells()->entered, saving.cells()->isWhole, saving.cells()->startCut);
        setAccessibleDescription(caption_.title + u'\n' + caption_.text);
        update();
    };
    connect(&playback, &Playback::changed, this, follow);
    connect(&saving, &CutSaving::changed, this, follow);
    follow();
}

QSize CaptionBar::sizeHint() const {
    return {0, captionHeight(font())};
}

void CaptionBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintCaption(painter, currentTheme(), rect(), caption_);
}

} // namespace tempter
