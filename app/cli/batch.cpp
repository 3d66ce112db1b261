#include "batch.h"

#include <cstdio>

namespace tempter::cli {

QCommandLineOption Batch::declared() {
    return {"jobs", Text::tr("Work on this many mazes at once. By default 2, or 1 on a single core."), "N"};
}

Batch::Batch(const QCommandLineParser& arguments) {
    const qint64 jobs = numberOption(arguments, "jobs", 1, 256).value_or(std::min(2, QThread::idealThreadCount()));
    pool_.setMaxThreadCount(static_cast<int>(jobs));
    if (isTerminal(stderr))
        ticker_ = std::thread(&Batch::showProgress, this);
}

Batch::~Batch() {
    pool_.waitForDone();
    {
        const std::scoped_lock lock(mutex_);
        isOver_ = true;
    }
    changed_.notify_all();
    if (ticker_.joinable())
        ticker_.join();
}

void Batch::add(Job job, bool isQuick) {
    constexpr std::size_t mostWaiting = 256; // lines, behind one that takes long
    std::unique_lock lock(mutex_);
    changed_.wait(lock,
                  [this] { return failure_ || (running_ < pool_.maxThreadCount() && slots_.size() < mostWaiting); });
    if (failure_)
        std::rethrow_exception(failure_);
    Slot& slot = slots_.emplace_back(Slot{++added_, Clock::now()});
    ++running_;
    lock.unlock();
    if (isQuick)
        work(job, slot);
    else
        pool_.start([this, job = std::move(job), &slot] { work(job, slot); });
}

Status Batch::finish() {
    pool_.waitForDone();
    const std::scoped_lock lock(mutex_);
    if (failure_)
        std::rethrow_exception(failure_);
    return status_;
}

void Batch::work(const Job& job, Slot& slot) {
    Progress progress;
    if (ticker_.joinable()) {
        progress = [this, &slot](const QString& text) {
            const std::scoped_lock lock(mutex_);
            slot.progress = text;
        };
    }
    Line line = job(progress);
    const std::scoped_lock lock(mutex_);
    slot.line = std::move(line);
    --running_;
    try {
        printReady();
    } catch (const Failure&) { // for the thread that can end the command
        failure_ = std::current_exception();
    }
    changed_.notify_all();
}

void Batch::printReady() {
    for (; !slots_.empty() && slots_.front().line; slots_.pop_front()) {
        setProgressLine({});
        print(slots_.front().line->text + '\n');
        if (!slots_.front().line->isDecided)
            status_ = Status::Undecided;
    }
}

void Batch::showProgress() {
    using namespace std::chrono_literals;
    std::unique_lock lock(mutex_);
    while (!changed_.wait_for(lock, 250ms, [this] { return isOver_; })) {
        const auto seconds = slots_.empty() ? 0 : (Clock::now() - slots_.front().began) / 1s;
        if (seconds == 0)
            continue;
        const Slot& slot = slots_.front();
        const QString head = Text::tr("maze %1, %2 s").arg(slot.number).arg(seconds);
        setProgressLine(slot.progress.isEmpty() ? head : head + ": " + slot.progress);
    }
    setProgressLine({});
}

// Over the one before, and short enough not to wrap.
void Batch::setProgressLine(const QString& text) {
    if (text.isEmpty() && progressWidth_ == 0)
        return;
    const QString line = text.left(79);
    std::fprintf(stderr, "\r%s\r", qUtf8Printable(line.leftJustified(progressWidth_)));
    progressWidth_ = line.size();
}

} // namespace tempter::cli
