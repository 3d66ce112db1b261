// Rows, columns and T, in the tool bar.
#pragma once

class QWidget;

namespace tempter {

class Document;

QWidget* makeSizeFields(Document& document);

} // namespace tempter
