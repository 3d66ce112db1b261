// The standard streams, alike on every system: a file or a pipe gets UTF-8 and bare line feeds, and a terminal shows
// any character.
#pragma once

#include <QByteArray>

#include <cstdio>

namespace tempter::cli {

// Windows would otherwise rewrite line ends, and cut a piped picture short.
void useBinaryStreams();
bool isTerminal(std::FILE* stream);
// At once. If it fails, errno has the reason.
bool writeTo(std::FILE* stream, const QByteArray& text);

} // namespace tempter::cli
