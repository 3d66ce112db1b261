#include "window/file_dialogs.h"

#include "window/messages.h"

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
    std::optional<QString> path = run(dialog);
    if (!path || !QFileInfo(*path).suffix().isEmpty())
        return path;
    // Not setDefaultSuffix(): a native dialog asks about replacing the name as typed, not the one that is written.
    *path += ".maze";
    const bool mayWrite =
        !QFileInfo::exists(*path) ||
        ask(parent, {Files::tr("%1 already exists.").arg(QFileInfo(*path).fileName()), Files::tr("Replace it?")},
            {{Files::tr("Cancel"), QMessageBox::RejectRole}, {Files::tr("&Replace"), QMessageBox::DestructiveRole}}) ==
            QMessageBox::DestructiveRole;
    return mayWrite ? path : std::nullopt;
}

} // namespace tempter
