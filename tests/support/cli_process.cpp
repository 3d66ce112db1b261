#include "support/cli_process.h"

#include "support/suite.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace tempter::test {

QList<QJsonObject> Outcome::objects() const {
    QList<QJsonObject> objects;
    for (const QString& line : output.split(u'\n', Qt::SkipEmptyParts))
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    return objects;
}

bool isAlive(const QByteArray& pid) {
    const QByteArray state = contentsOf("/proc/" + pid + "/stat");
    return !state.isEmpty() && !state.contains(") Z ");
}

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/tempter-cli";
}

Outcome runCli(const QStringList& arguments, const QByteArray& input) {
    return runProgram(cliPath(), arguments, input);
}

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace tempter::test
