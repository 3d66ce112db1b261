// Finds the compilers and tools that are on this computer.
#pragma once

#include <QStringList>

namespace tempter {

enum class Software : std::uint8_t { Compiler, Jdk, Python, Debugger };

struct NotInstalled {
    Software software;
};

// The first of these commands that is on the PATH, or else on Windows among the tools of Dev-C++, Code::Blocks or
// MSYS2. Throws NotInstalled.
QString findInstalled(Software software, const QStringList& names);

// The interpreter itself, since a version manager's stand-in for it is slow to start and wants to write files. Throws
// NotInstalled.
QString findPython();

// A gdb that can run Python. Throws NotInstalled.
QString findDebugger();

// On Windows the folder's short name, since g++ cannot spell one that is outside the system's code page.
QString plainlySpelled(const QString& folder);

} // namespace tempter
