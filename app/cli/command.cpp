#include "command.h"

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tempter::cli {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

Failure usageFailure(const QString& message) {
    return {QCoreApplication::applicationName() + ": " + message};
}

void print(const QByteArray& text) {
    std::fwrite(text.constData(), 1, text.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw usageFailure(Text::tr("cannot write the output: %1").arg(qt_error_string(errno)));
}

void tell(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

} // namespace tempter::cli
