// Labels in the window's few styles. All show plain text, so a user's words are never taken for markup.
#pragma once

#include <QLabel>

namespace tempter {

enum class LabelStyle : std::uint8_t { Plain, Quiet, Heading };

QLabel* makeLabel(LabelStyle style, const QString& text = {});
// A tool tip that wraps, and shows its text as it is.
QString plainToolTip(const QString& text);

// For judge text and code.
QFont fixedFont();

} // namespace tempter
