#include "run/installed.h"

#include "run/program.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <array>
#include <qt_windows.h>
#endif

namespace tempter {
namespace {

constexpr Seconds startingPatience{60};

#ifdef Q_OS_WIN
// Wherever the student put them: each installer leaves its uninstaller in its folder, and names it in the registry.
QStringList registeredKits() {
    static const QRegularExpression kit(R"(Dev-C\+\+|Code(::)?Blocks|MSYS2)");
    static const QRegularExpression folder(R"(^"?(.*?)\\[^\\]*\.exe)");
    QStringList kits;
    for (const QString hive : {"HKEY_CURRENT_USER", "HKEY_LOCAL_MACHINE"}) {
        for (const auto view : {QSettings::Registry64Format, QSettings::Registry32Format}) {
            const QSettings programs(hive + R"(\Software\Microsoft\Windows\CurrentVersion\Uninstall)", view);
            for (const QString& key : programs.childGroups())
                if (programs.value(key + "/DisplayName").toString().contains(kit))
                    kits << folder.match(programs.value(key + "/UninstallString").toString()).captured(1);
        }
    }
    kits.removeAll(QString());
    return kits;
}

// None of these puts its compiler on the PATH.
QStringList kitFolders() {
    QStringList kits = registeredKits();
    for (const char* variable : {"ProgramFiles", "ProgramFiles(x86)", "SystemDrive"})
        for (const char* kit : {"/Dev-Cpp", "/Embarcadero/Dev-Cpp", "/CodeBlocks", "/msys64"})
            kits << qEnvironmentVariable(variable) + kit;
    QStringList folders;
    for (const QString& kit : kits)
        for (const char* tools : {"ucrt64", "MinGW64", "TDM-GCC-64", "MinGW", "MinGW32", "clang64"})
            folders << QDir::fromNativeSeparators(kit) + u'/' + tools + "/bin";
    return folders;
}
#endif

} // namespace

QString findInstalled(Software software, const QStringList& names) {
    for (const QString& name : names)
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
#ifdef Q_OS_WIN
    const QStringList folders = kitFolders();
    for (const QString& name : names)
        if (const QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
#endif
    throw NotInstalled{software};
}

// On Windows the first two names may be stand-ins that only point to the Store, and fail.
QString findPython() {
    static const QString path = [] {
        for (const char* name : {"python3", "python", "py"}) {
            if (QStandardPaths::findExecutable(name).isEmpty())
                continue;
            const Program asking{QStandardPaths::findExecutable(name),
                                 {"-I", "-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"}};
            try {
                if (const Execution run = execute(asking, {}, startingPatience, {}); run.succeeded())
                    return QString::fromUtf8(run.output);
            } catch (const NotStarted&) {
                continue;
            }
        }
        throw NotInstalled{Software::Python};
    }();
    return path;
}

QString findDebugger() {
    static const QString path = [] {
        const Program asking{findInstalled(Software::Debugger, {"gdb"}),
                             {"-batch", "-nx", "-ex", "python import dataclasses"}};
        if (!execute(asking, {}, startingPatience, {}).succeeded())
            throw NotInstalled{Software::Debugger};
        return asking.path;
    }();
    return path;
}

QString plainlySpelled(const QString& folder) {
#ifdef Q_OS_WIN
    std::array<wchar_t, MAX_PATH> name{};
    const DWORD size = GetShortPathNameW(qUtf16Printable(QDir::toNativeSeparators(folder)), name.data(), MAX_PATH);
    if (size > 0 && size < MAX_PATH)
        return QString::fromWCharArray(name.data());
#endif
    return folder;
}

} // namespace tempter
