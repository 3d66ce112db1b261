// Asks for a file to open or to save as.
#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tempter {

std::optional<QString> askForFileToOpen(QWidget* parent, const QString& folder);
// Adds ".maze" to a name that has no extension, and asks before a file is replaced.
std::optional<QString> askForFileToSave(QWidget* parent, const QString& suggestion);

} // namespace tempter
