// Runs the real tempter-cli.
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace tempter::test {

struct Outcome {
    int status; // -1 after a crash
    QString output;
    QString errors;

    QList<QJsonObject> objects() const;
};

bool isAlive(const QByteArray& pid);
QString cliPath();
Outcome runCli(const QStringList& arguments, const QByteArray& input = {});
Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

} // namespace tempter::test
