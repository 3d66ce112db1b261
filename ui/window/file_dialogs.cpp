#include "window/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace tempter {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

std::optional<QString> run(QFileDialog& dialog) {
    dialog.setNameFilters({Files::tr("Mazes (*.maze *.txt *.in)"), Files::tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return std::nullopt;
    return dialog.selectedFiles().constFirst();
}

} // namespace

std::optional<QString> askForFileToOpen(QWidget* parent, const QString& folder) {
    QFileDialog dialog(parent, Files::tr("Open"), folder);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

std::optional<QString> askForFileToSave(QWidget* parent, const QString& suggestion) {
    QFileDialog dialog(parent, Files::tr("Save As"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("maze");
    return run(dialog);
}

} // namespace tempter
