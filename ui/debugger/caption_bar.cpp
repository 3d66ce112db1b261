#include "debugger/caption_bar.h"

#include "workspace/playback.h"
#include "workspace/spared_cells.h"

namespace tempter {

CaptionBar::CaptionBar(const Playback& playback, const SparedCells& spared, QWidget* parent) : CaptionBox(parent) {
    const auto follow = [this, &playback, &spared] {
        words::Caption caption = playback.isHurrying() ? words::runningCaption(playback.moment())
                                                       : words::captionFor(playback.maze(), playback.moment());
        if (playback.isAtBreakpoint() && !playback.isPlaying())
            caption.title = tr("Breakpoint · %1").arg(caption.title);
        if (spared.cells())
            caption.aside = words::spared(spared.cells()->entered, spared.cells()->isWhole, spared.cells()->startCut);
        setCaption(std::move(caption));
    };
    connect(&playback, &Playback::changed, this, follow);
    connect(&spared, &SparedCells::changed, this, follow);
    follow();
}

} // namespace tempter
