// Asks for a file to open or to save as.
#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tempter {

std::optional<QString> askForFileToOpen(QWidget* parent, const QString& folder);
// Adds ".maze" to a name that has no extension, before it asks about replacing a file.
std::optional<QString> askForFileToSave(QWidget* parent, const QString& suggestion);

} // namespace tempter
