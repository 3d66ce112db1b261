// How many cells the cut on show saved, found in the background by running its subtree without the rule.
#pragma once

#include "worker/count_worker.h"

namespace tempter {

class Playback;

class SparedCells : public QObject {
    Q_OBJECT

public:
    explicit SparedCells(const Playback& playback);

    // Nothing unless the playback stands on a cut, and the count has begun to come in.
    const std::optional<EnteredCount>& cells() const { return cells_; }

signals:
    void changed();

private:
    void follow();

    const Playback& playback_;
    CountWorker worker_;
    Position cut_ = 0;
    std::optional<EnteredCount> cells_;
};

} // namespace tempter
