#include "panels/caption_bar.h"

#include "playback/playback.h"
#include "render/caption_painter.h"

namespace tempter {

CaptionBar::CaptionBar(const Playback& playback, QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Caption"));
    const auto follow = [this, &playback] {
        caption_ = playback.isHurrying() ? words::runningCaption(playback.moment())
                                         : words::captionFor(playback.maze(), playback.moment());
        setAccessibleDescription(caption_.title + u'\n' + caption_.text);
        update();
    };
    connect(&playback, &Playback::changed, this, follow);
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
