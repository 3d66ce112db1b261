// Runs a program once: with no shell, under limits on time, memory and output, and leaving no child of it behind.
#pragma once

#include "maze/verdict.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace tempter {

class Enclosure;

using IsCancelled = std::function<bool()>;

inline constexpr qint64 megabyte = 1 << 20;

struct Program {
    QString path; // a file, or a command on the PATH
    QStringList arguments;
    std::shared_ptr<const Enclosure> enclosure; // with none, it runs in the current folder with the user's rights
    QMap<QString, QString> environment;         // on top of the user's
    qint64 mostOutput = megabyte;
    qint64 mostMemory = 512 * megabyte;   // resident
    bool capsMappings = false;            // its children's too, which a program built with sanitizers cannot bear
    Seconds mostSilence = Seconds::max(); // after its first output, by the wall clock; more counts as out of time
};

struct Execution {
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, Flooded, Outgrew };
    enum class Crash : std::uint8_t {
        Segfault,
        OtherSignal,
        AccessViolation,
        StackOverflow,
        ZeroDivision,
        OtherException
    };

    End end = End::Exited;
    int status = 0; // after a crash, the signal, or on Windows the code of the exception
    QByteArray output;
    QByteArray errors; // of many, their beginning and their end
    Seconds time{};    // on Linux, without the time that it waited for a free processor
    qint64 memory = 0; // the peak, in bytes; 0 where it is not measured

    bool succeeded() const { return end == End::Exited && status == 0; }
    std::optional<Crash> crash() const;
    bool hasStrayedInMemory() const { return crash() == Crash::Segfault || crash() == Crash::AccessViolation; }
};

struct NotStarted {
    enum class Cause : std::uint8_t { Missing, NotExecutable, Refused };

    Cause cause;
    QString reason; // the system's, for Refused
};

// The file that a name stands for. Throws NotStarted.
QString locate(const QString& name);

// Throws NotStarted, or Interrupted once it is cancelled.
Execution execute(const Program& program, const QByteArray& input, Seconds limit, const IsCancelled& isCancelled);

} // namespace tempter
