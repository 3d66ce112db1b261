// Tells whether a file on disk is still what it was. It goes by content, since a time stamp can miss a quick change.
#pragma once

#include <QByteArray>
#include <QString>

namespace tempter {

QByteArray fingerprintOf(const QByteArray& bytes);
// Empty where there is no ordinary file to read.
QByteArray fingerprintOfFile(const QString& path);

} // namespace tempter
