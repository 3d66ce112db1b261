// Runs a search on a thread of its own, over its own copy of the maze, and emits its steps in batches, on demand.
// A batch is reported as the moment that it ends at, so nothing queues up however fast the search runs.
#pragma once

#include "search/moment.h"

#include <QObject>

#include <memory>

namespace tempter {

using SharedMoment = std::shared_ptr<const Moment>;

class SearchWorker : public QObject {
    Q_OBJECT

public:
    explicit SearchWorker(QObject* parent = nullptr);
    // Cancels, and does not wait.
    ~SearchWorker() override;

    // Cancels the search in hand and sets up a new one at position 0. The maze must be complete.
    void begin(Maze maze, const SearchSettings& settings);
    // Nothing more is heard of the search in hand, not even a batch that is already on its way.
    void cancel();
    bool hasSearch() const { return job_ != nullptr; }

    // Asks for one batch, which ends at the target, at the end of the search, or after about a frame's time.
    void request(Position target);
    bool isBusy() const { return busy_; }

signals:
    void stepped(const tempter::SharedMoment& moment);

private:
    struct Job;
    class Runner;

    Runner* runner_;
    std::shared_ptr<Job> job_;
    bool busy_ = false;
};

} // namespace tempter
