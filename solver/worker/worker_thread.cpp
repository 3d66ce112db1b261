#include "worker/worker_thread.h"

#include <QCoreApplication>
#include <QThread>

namespace tempter {
namespace {

// A child of the application, so that one still running at exit is joined after the last window has gone.
class JoiningThread : public QThread {
public:
    JoiningThread() : QThread(QCoreApplication::instance()) {}
    ~JoiningThread() override {
        quit();
        wait();
    }
};

} // namespace

void runOnOwnThread(QObject* worker, const QObject* owner) {
    auto* thread = new JoiningThread;
    worker->moveToThread(thread);
    QObject::connect(owner, &QObject::destroyed, thread, &QThread::quit);
    QObject::connect(thread, &QThread::finished, worker, &QObject::deleteLater);
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

} // namespace tempter
