#include "panels/caption_bar.h"

#include "playback/cut_saving.h"
#include "playback/playback.h"

namespace tempter {

CaptionBar::CaptionBar(const Playback& playback, const CutSaving& saving, QWidget* parent) : CaptionBox(parent) {
    const auto follow = [this, &playback, &saving] {
        words::Caption caption = playback.isHurrying() ? words::runningCaption(playback.moment())
                                                       : words::captionFor(playback.maze(), playback.moment());
        if (playback.isAtBreakpoint() && !playback.isPlaying())
            caption.title = tr("Breakpoint · %1").arg(caption.title);
        if (saving.cells())
            caption.aside = words::saving(saving.cells()->entered, saving.cells()->isWhole, saving.cells()->startCut);
        setCaption(std::move(caption));
    };
    connect(&playback, &Playback::changed, this, follow);
    connect(&saving, &CutSaving::changed, this, follow);
    follow();
}

} // namespace tempter
