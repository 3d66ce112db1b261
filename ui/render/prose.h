// Turns the text of a lesson into a document, for the screen and for paper.
#pragma once

#include "formats/page.h"

#include <QFont>
#include <QTextDocument>
#include <QTextOption>

#include <memory>

namespace tempter {

// Markdown is CommonMark. Raw HTML in it stays text, and a picture gives way to its description, so nothing is fetched.
std::unique_ptr<QTextDocument> proseOf(const QString& text, Markup markup, const QFont& font);
// Their words stay.
void removeLinks(QTextDocument& document);

// Qt looks for a word's end afresh on each line, which takes quadratic time on a very long word.
QTextOption::WrapMode wrapModeFor(const QString& text);

// For judge text and code. It sets the family alone, so that its size is that of the text around it.
QFont fixedFont();

} // namespace tempter
