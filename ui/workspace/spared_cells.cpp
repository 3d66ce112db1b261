#include "workspace/spared_cells.h"

#include "workspace/playback.h"

namespace tempter {

SparedCells::SparedCells(const Playback& playback) : playback_(playback) {
    connect(&playback, &Playback::changed, this, &SparedCells::follow);
    connect(&worker_, &CountWorker::counted, this, [this](const std::vector<EnteredCount>& counts) {
        if (counts.empty())
            return;
        // The cut cell itself was entered either way.
        cells_ = counts.front();
        cells_->entered = std::max<Count>(cells_->entered - 1, 0);
        emit changed();
    });
}

void SparedCells::follow() {
    const Moment& moment = playback_.moment();
    const bool isOnCut = moment.event && moment.event->kind == EventKind::Cut && !playback_.isHurrying();
    if (const Position cut = isOnCut ? moment.position : 0; std::exchange(cut_, cut) == cut)
        return;
    worker_.cancel();
    cells_.reset();
    if (isOnCut)
        worker_.begin({withoutCut(playback_.problem(), moment.walk, moment.event->check->rule)});
    emit changed();
}

} // namespace tempter
