#include "run/program.h"

#include "exact/base/budget.h"
#include "run/enclosure.h"
#include "run/installed.h"
#include "run/process_group.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <csignal>

namespace tempter {
namespace {

constexpr qint64 kilobyte = 1024;

// See app/meter. Empty where there is none, and then time is the wall clock's.
const QString& meterPath() {
    static const QString path =
        QFileInfo(QCoreApplication::applicationDirPath() + "/../libexec/tempter/meter").canonicalFilePath();
    return path;
}

qint64 mostMapped(const Program& program) {
    return program.capsMappings ? 4 * program.mostMemory : 0;
}

QStringList commandFor(const Program& program, Seconds limit) {
    const QString file = locate(program.path);
    QStringList command = QStringList{file} + program.arguments;
    if (!meterPath().isEmpty())
        command =
            QStringList{meterPath(), QString::number(limit.count()), QString::number(program.mostMemory / kilobyte),
                        QString::number(mostMapped(program) / kilobyte)} +
            command;
    return program.enclosure ? program.enclosure->around(command, {meterPath(), file}) : command;
}

QProcessEnvironment environmentFor(const Program& program) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (program.enclosure) {
        for (const char* name : {"TMPDIR", "TMP", "TEMP"})
            environment.insert(name, plainlySpelled(program.enclosure->work()));
        environment.insert("LC_ALL", "C"); // Tempter reads the messages of compilers
        environment.insert("CCACHE_DISABLE", "1");
    }
    for (const auto& [name, value] : program.environment.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

// A runtime names an exception first and then lists the calls, or the other way round.
void keepBothEnds(QByteArray& errors) {
    constexpr qsizetype each = 16'000;
    if (errors.size() > 2 * each)
        errors.remove(each, errors.size() - 2 * each);
}

// Takes the meter's line from the errors. With none there, the meter itself was stopped, or never ran.
void readMeter(Execution& run) {
    const qsizetype at = run.errors.lastIndexOf("\ntempter-meter ");
    const QByteArrayList words = run.errors.mid(at + 1).split('\n').first().split(' ');
    if (at < 0 || words.size() != 5) {
        if (run.errors.startsWith("bwrap: "))
            throw NotStarted{NotStarted::Cause::Refused, QString::fromUtf8(run.errors).trimmed()};
        return;
    }
    run.errors.truncate(at);
    if (words[1] == "refused")
        throw NotStarted{NotStarted::Cause::Refused, qt_error_string(words[2].toInt())};
    static const QMap<QByteArray, Execution::End> ends{{"crashed", Execution::End::Crashed},
                                                       {"timed-out", Execution::End::TimedOut},
                                                       {"outgrew", Execution::End::Outgrew}};
    run.end = ends.value(words[1], Execution::End::Exited);
    run.status = words[2].toInt();
    run.time = Seconds(words[3].toDouble());
    run.memory = words[4].toLongLong() * kilobyte;
}

} // namespace

std::optional<Execution::Crash> Execution::crash() const {
    if (end != End::Crashed)
        return std::nullopt;
    switch (static_cast<std::uint32_t>(status)) {
    case SIGSEGV: return Crash::Segfault;
    case 0xC0000005: return Crash::AccessViolation;
    case 0xC00000FD: return Crash::StackOverflow;
    case 0xC0000094: return Crash::ZeroDivision;
    default: return status < 0 ? Crash::OtherException : Crash::OtherSignal;
    }
}

// A file in the current folder comes before the PATH, since students call their programs "test" and "find".
QString locate(const QString& name) {
    const QFileInfo file(name);
    QString found = QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
    if (found.isEmpty() && file.fileName() == name)
        found = QStandardPaths::findExecutable(name);
    if (found.isEmpty())
        throw NotStarted{file.exists() ? NotStarted::Cause::NotExecutable : NotStarted::Cause::Missing};
    return found;
}

Execution execute(const Program& program, const QByteArray& input, Seconds limit, const IsCancelled& isCancelled) {
    constexpr int glanceMs = 5;
    // The meter keeps the limit. The wall clock only stands behind it, in case the program stops the meter.
    const Seconds patience = meterPath().isEmpty() ? limit : 20 * limit + Seconds(30);
    ProcessGroup process;
    if (program.enclosure)
        process.setWorkingDirectory(program.enclosure->work());
    process.setProcessEnvironment(environmentFor(program));
    if (!process.launch(commandFor(program, limit), mostMapped(program)))
        throw NotStarted{NotStarted::Cause::Refused, process.errorString()};
    const Clock::time_point start = Clock::now();
    process.write(input);
    process.closeWriteChannel();
    Execution run;
    Seconds lastOutput = Seconds::max();
    while (true) {
        process.waitForFinished(glanceMs);
        const QByteArray output = process.readAllStandardOutput();
        run.output += output;
        keepBothEnds(run.errors += process.readAllStandardError());
        run.time = Clock::now() - start;
        lastOutput = output.isEmpty() ? lastOutput : run.time;
        run.memory = std::max(run.memory, process.peakMemory());
        if (isCancelled && isCancelled())
            throw Interrupted{};
        if (run.output.size() > program.mostOutput) {
            run.output.truncate(program.mostOutput);
            run.end = Execution::End::Flooded;
            return run;
        }
        if (run.memory > program.mostMemory) {
            run.end = Execution::End::Outgrew;
            return run;
        }
        if (process.state() == QProcess::NotRunning) {
            run.end = process.exitStatus() == QProcess::CrashExit ? Execution::End::Crashed : Execution::End::Exited;
            run.status = process.exitCode();
            readMeter(run);
            return run;
        }
        if (run.time > patience || run.time - lastOutput > program.mostSilence) {
            run.end = Execution::End::TimedOut;
            return run;
        }
    }
}

} // namespace tempter
