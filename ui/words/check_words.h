// The checker's report, for the window and the command line alike.
#pragma once

#include "check/report.h"
#include "words/captions.h"

namespace tempter::words {

// The text is paragraphs, a line each.
Caption describe(const CheckReport& report);
QString describe(const NotStarted& refusal, const QString& program);

} // namespace tempter::words
