#include "worker/lane.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace tempter {

// All that the two threads share. Tasks and results pass under the mutex, where ThreadSanitizer can follow them.
struct LaneState {
    std::atomic<int> job = 0; // tasks and results of an earlier one are stale
    std::mutex mutex;
    std::condition_variable wake;
    Lane* lane = nullptr; // none once the owner has gone
    std::deque<std::function<void()>> tasks;
    std::deque<std::pair<int, std::function<void()>>> results;

    void close() {
        const std::scoped_lock lock(mutex);
        ++job;
        lane = nullptr;
        wake.notify_one();
    }
};

namespace {

// A child of the application, so that one still running at exit is joined after the last window has gone.
class LaneThread : public QThread {
public:
    explicit LaneThread(std::shared_ptr<LaneState> state)
        : QThread(QCoreApplication::instance()), state_(std::move(state)) {
        connect(this, &QThread::finished, this, &QObject::deleteLater);
    }
    ~LaneThread() override {
        state_->close();
        wait();
    }

protected:
    void run() override {
        while (const std::function<void()> task = nextTask())
            task();
    }

private:
    std::function<void()> nextTask() {
        std::unique_lock lock(state_->mutex);
        state_->wake.wait(lock, [this] { return !state_->lane || !state_->tasks.empty(); });
        if (!state_->lane)
            return {};
        std::function<void()> task = std::move(state_->tasks.front());
        state_->tasks.pop_front();
        return task;
    }

    std::shared_ptr<LaneState> state_;
};

} // namespace

bool Lane::Ticket::isCancelled() const {
    return state_.job != job_;
}

void Lane::Ticket::report(std::function<void()> deliver) const {
    const std::scoped_lock lock(state_.mutex);
    if (isCancelled())
        return;
    state_.results.emplace_back(job_, std::move(deliver));
    emit state_.lane->reported();
}

Lane::Lane(QObject* parent, Urgency urgency) : QObject(parent), state_(std::make_shared<LaneState>()) {
    state_->lane = this;
    connect(this, &Lane::reported, this, &Lane::deliver, Qt::QueuedConnection);
    (new LaneThread(state_))->start(urgency == Urgency::Background ? QThread::IdlePriority : QThread::InheritPriority);
}

Lane::~Lane() {
    state_->close();
}

void Lane::run(Task task) {
    const std::scoped_lock lock(state_->mutex);
    state_->tasks.emplace_back([task = std::move(task), ticket = Ticket(*state_, state_->job)] {
        if (!ticket.isCancelled())
            task(ticket);
    });
    state_->wake.notify_one();
}

void Lane::cancel() {
    ++state_->job;
}

void Lane::deliver() {
    std::unique_lock lock(state_->mutex);
    const auto [job, call] = std::move(state_->results.front());
    state_->results.pop_front();
    lock.unlock();
    if (job == state_->job)
        call();
}

} // namespace tempter
