#include "app/cli_process.h"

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

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/tempter-cli";
}

Outcome runCli(const QStringList& arguments, const QByteArray& input) {
    constexpr int patienceMs = 120'000;
    QProcess process;
    process.start(cliPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace tempter::test
