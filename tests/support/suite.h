// Lets many Qt Test classes share one executable. Each file ends with a Suite<Class> and goes by its own name.
#pragma once

#include <QTest>

#include <memory>

namespace tempter::test {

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
// Empty where the file cannot be read.
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace tempter::test
