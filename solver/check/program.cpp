#include "check/program.h"

#include "exact/base/budget.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace tempter {
namespace {

// A file in the current folder comes before the PATH, since students call their programs "test" and "find".
QString locate(const QString& name) {
    const QFileInfo file(name);
    if (file.isFile() && file.isExecutable())
        return file.absoluteFilePath();
    const QString found = file.fileName() == name ? QStandardPaths::findExecutable(name) : QString();
    if (found.isEmpty())
        throw NotStarted{file.exists() ? NotStarted::Cause::NotExecutable : NotStarted::Cause::Missing};
    return found;
}

// A process that leads a group of its own, which ends with it.
class ProcessGroup : public QProcess {
public:
    explicit ProcessGroup(const Program& program) {
#ifdef Q_OS_UNIX
        setChildProcessModifier([] {
            setsid();
            constexpr rlimit none{};
            setrlimit(RLIMIT_CORE, &none); // shrinking a crash repeats it many times
#ifdef Q_OS_LINUX
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        });
#endif
        start(locate(program.path), program.arguments);
        if (!waitForStarted())
            throw NotStarted{NotStarted::Cause::Refused, errorString()};
        leader_ = processId();
    }

    ~ProcessGroup() override {
#ifdef Q_OS_UNIX
        ::kill(static_cast<pid_t>(-leader_), SIGKILL);
#else
        if (state() != NotRunning)
            QProcess::execute("taskkill", {"/F", "/T", "/PID", QString::number(leader_)});
#endif
        kill();
        waitForFinished();
    }

private:
    qint64 leader_ = 0;
};

} // namespace

Execution execute(const Program& program, const QByteArray& input, Seconds limit,
                  const std::function<bool()>& isCancelled) {
    constexpr int glanceMs = 5;
    constexpr qsizetype mostErrors = 2000;
    ProcessGroup process(program);
    const Clock::time_point start = Clock::now();
    process.write(input);
    process.closeWriteChannel();
    Execution run;
    while (true) {
        process.waitForFinished(glanceMs);
        run.output += process.readAllStandardOutput();
        run.errors = (run.errors + process.readAllStandardError()).right(mostErrors);
        run.time = Clock::now() - start;
        if (isCancelled && isCancelled())
            throw Interrupted{};
        if (run.output.size() > Execution::mostOutput) {
            run.output.truncate(Execution::mostOutput);
            run.end = Execution::End::Flooded;
            return run;
        }
        if (process.state() == QProcess::NotRunning) {
            run.end = process.exitStatus() == QProcess::CrashExit ? Execution::End::Crashed : Execution::End::Exited;
            run.status = process.exitCode();
            return run;
        }
        if (run.time > limit) {
            run.end = Execution::End::TimedOut;
            return run;
        }
    }
}

} // namespace tempter
