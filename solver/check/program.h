// Runs a student's program once: with no shell, under limits on time and output, and leaving no child of it behind.
#pragma once

#include "maze/verdict.h"

#include <QByteArray>
#include <QStringList>

#include <functional>

namespace tempter {

struct Program {
    QString path; // a file, or a command on the PATH
    QStringList arguments;
};

struct Execution {
    static constexpr qsizetype mostOutput = 1 << 20;
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, Flooded };

    End end = End::Exited;
    int status = 0; // after a crash, the signal
    QByteArray output;
    QByteArray errors; // only their end
    Seconds time{};
};

struct NotStarted {
    enum class Cause : std::uint8_t { Missing, NotExecutable, Refused };

    Cause cause;
    QString reason; // the system's, for Refused
};

// Throws NotStarted, or Interrupted once it is cancelled.
Execution execute(const Program& program, const QByteArray& input, Seconds limit,
                  const std::function<bool()>& isCancelled);

} // namespace tempter
