#include "worker/search_worker.h"

#include "search/timeline.h"
#include "worker/worker_thread.h"

#include <atomic>

namespace tempter {

struct SearchWorker::Job {
    Maze maze;
    SearchSettings settings;
    std::atomic<bool> cancelled = false; // a busy thread would never see a queued "stop"
    std::optional<Timeline> timeline;    // touched only by the runner
};

// The half that lives on the worker thread.
class SearchWorker::Runner : public QObject {
    Q_OBJECT

public:
    void runBatch(const std::shared_ptr<Job>& job, Position target) {
        constexpr std::chrono::milliseconds batchTime(15);
        const Clock::time_point deadline = Clock::now() + batchTime;
        if (!job->timeline)
            job->timeline.emplace(std::move(job->maze), job->settings);
        while (!job->cancelled) {
            if (job->timeline->approach(target) || Clock::now() >= deadline) {
                emit stepped(job, std::make_shared<const Moment>(job->timeline->moment()));
                return;
            }
        }
    }

signals:
    void stepped(const std::shared_ptr<Job>& job, const tempter::SharedMoment& moment);
};

SearchWorker::SearchWorker(QObject* parent) : QObject(parent), runner_(new Runner) {
    connect(runner_, &Runner::stepped, this, [this](const std::shared_ptr<Job>& job, const SharedMoment& moment) {
        if (job != job_)
            return;
        busy_ = false;
        emit stepped(moment);
    });
    runOnOwnThread(runner_, this);
}

SearchWorker::~SearchWorker() {
    cancel();
}

void SearchWorker::begin(Maze maze, const SearchSettings& settings) {
    cancel();
    job_ = std::make_shared<Job>();
    job_->maze = std::move(maze);
    job_->settings = settings;
}

void SearchWorker::cancel() {
    if (job_)
        job_->cancelled = true;
    job_.reset();
    busy_ = false;
}

void SearchWorker::request(Position target) {
    assert(hasSearch() && !busy_);
    busy_ = true;
    QMetaObject::invokeMethod(runner_, [runner = runner_, job = job_, target] { runner->runBatch(job, target); });
}

} // namespace tempter

#include "search_worker.moc"
