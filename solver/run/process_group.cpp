#include "run/process_group.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
// psapi.h needs windows.h first.
#include <psapi.h>
#else
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace tempter {

#ifdef Q_OS_WIN

struct ProcessGroup::Handles {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    HANDLE leader = nullptr;
    PROCESS_INFORMATION* started = nullptr; // QProcess owns it
};

ProcessGroup::ProcessGroup() : handles_(std::make_unique<Handles>()) {
    setCreateProcessArgumentsModifier([this](CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED; // so that it has no child before it is in the job
        handles_->started = arguments->processInformation;
    });
}

ProcessGroup::~ProcessGroup() {
    TerminateJobObject(handles_->job, 1);
    kill();
    waitForFinished();
    CloseHandle(handles_->job);
    if (handles_->leader)
        CloseHandle(handles_->leader);
}

bool ProcessGroup::launch(const QStringList& command, qint64 mostMapped) {
    // The job ends even if Tempter is killed, and a crash opens no dialog.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (mostMapped > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    limits.ProcessMemoryLimit = mostMapped;
    SetInformationJobObject(handles_->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // which it inherits
    start(command.first(), command.mid(1));
    if (!waitForStarted())
        return false;
    const PROCESS_INFORMATION& started = *handles_->started;
    if (!AssignProcessToJobObject(handles_->job, started.hProcess)) {
        setErrorString(qt_error_string());
        return false;
    }
    handles_->leader = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, started.dwProcessId);
    ResumeThread(started.hThread);
    return true;
}

qint64 ProcessGroup::peakMemory() const {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(handles_->leader, &counters, sizeof counters);
    return static_cast<qint64>(counters.PeakWorkingSetSize);
}

#else

struct ProcessGroup::Handles {
    pid_t leader = 0;
};

ProcessGroup::ProcessGroup() : handles_(std::make_unique<Handles>()) {
    setChildProcessModifier([] {
        setsid();
        constexpr rlimit none{};
        setrlimit(RLIMIT_CORE, &none); // shrinking a crash repeats it many times
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

ProcessGroup::~ProcessGroup() {
    if (handles_->leader > 0)
        ::kill(-handles_->leader, SIGKILL);
    kill();
    waitForFinished();
}

bool ProcessGroup::launch(const QStringList& command, qint64) {
    start(command.first(), command.mid(1));
    if (!waitForStarted())
        return false;
    handles_->leader = static_cast<pid_t>(processId());
    return true;
}

qint64 ProcessGroup::peakMemory() const {
    return 0;
}

#endif

} // namespace tempter
