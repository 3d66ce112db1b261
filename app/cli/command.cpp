#include "command.h"

#include "formats/maze_file.h"

#include <QFileInfo>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace tempter::cli {

Failure usageFailure(const QString& message) {
    return {QCoreApplication::applicationName() + ": " + message};
}

void print(const QByteArray& text) {
    if (!writeTo(stdout, text))
        throw usageFailure(Text::tr("cannot write the output: %1")
                               .arg(QString::fromLocal8Bit(std::generic_category().message(errno))));
}

namespace {

// Files are compared by identity, so that no link, second name or redirection hides one.
bool isSameFile(const QString& path, const QString& other) {
    std::error_code missing;
    return QFileInfo(path).isFile() && std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                                                   QFileInfo(other).filesystemFilePath(), missing);
}

} // namespace

QString outputPath(const QCommandLineParser& arguments) {
    const QString path = arguments.value("output");
    const QString input = arguments.positionalArguments().value(0, "-");
    if (isSameFile(path, input == "-" ? "/dev/stdin" : input))
        throw usageFailure(Text::tr("%1 is the input, and would be overwritten; choose another name").arg(path));
    return path == "-" ? QString() : path;
}

void save(const QString& path, const QByteArray& bytes) {
    if (isSameFile(path, "/dev/stdout")) // replacing it would lose what ">>" was meant to keep
        return print(bytes);
    if (const std::optional<QString> reason = saveAtomically(path, bytes))
        throw Failure{Text::tr("%1: cannot be written: %2").arg(path, *reason)};
}

void tell(const QString& message) {
    writeTo(stderr, message.toUtf8() + '\n');
}

} // namespace tempter::cli
