#include "support/suite.h"

#include <QFileInfo>
#include <QMap>

namespace tempter::test {
namespace {

QMap<QString, MakeSuite>& suites() {
    static QMap<QString, MakeSuite> all;
    return all;
}

} // namespace

void addSuite(const char* file, MakeSuite make) {
    suites().insert(QFileInfo(file).baseName(), make);
}

int runSuite(QStringList arguments) {
    qputenv("LANGUAGE", "en"); // for the programs that tests start
    if (!suites().contains(arguments.value(1))) {
        qWarning("Name one of these suites: %s", qPrintable(suites().keys().join(u' ')));
        return 2;
    }
    const std::unique_ptr<QObject> suite = suites().value(arguments.takeAt(1))();
    return QTest::qExec(suite.get(), arguments);
}

QString testFile(const QString& path) {
    return TESTS_DIR "/" + path;
}

QString studentPath() {
    return QCoreApplication::applicationDirPath() + "/student";
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace tempter::test
