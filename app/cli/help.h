// The text of --help.
#pragma once

#include "command.h"

namespace tempter::cli {

QString helpText(const QList<Command>& commands);
QString helpText(const Command& command);

} // namespace tempter::cli
