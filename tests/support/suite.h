// Lets many Qt Test classes share one executable. Each file ends with a Suite<Class> and goes by its own name.
#pragma once

#include <QTest>

#include <memory>

namespace tempter::test {

// For what may be slow under the sanitizers.
inline constexpr int patienceMs = 120'000;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

using MakeSuite = std::unique_ptr<QObject> (*)();
void addSuite(const char* file, MakeSuite make);

template <typename Class>
struct Suite {
    explicit Suite(const char* file) {
        addSuite(file, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
    }
};

// Runs the suite that the first argument names. The other arguments go to Qt Test.
int runSuite(QStringList arguments);

// The path of a file below tests/.
QString testFile(const QString& path);
// tests/programs/student.cpp, built.
QString studentPath();
// Empty where the file cannot be read.
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace tempter::test
