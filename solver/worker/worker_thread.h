// A thread for one worker object, which nobody but the exiting application ever waits for.
#pragma once

class QObject;

namespace tempter {

// Moves the worker to a new thread. When `owner` is destroyed the thread ends, and deletes the worker, as soon as
// the worker's current call returns; so the owner cancels that call first.
void runOnOwnThread(QObject* worker, const QObject* owner);

} // namespace tempter
