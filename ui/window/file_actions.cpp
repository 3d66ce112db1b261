#include "window/file_actions.h"

#include "document/document.h"
#include "window/action.h"
#include "window/file_dialogs.h"
#include "window/messages.h"
#include "words/errors.h"

#include <QDir>
#include <QMenu>

namespace tempter {

FileActions::FileActions(Document& document, QWidget* window) : QObject(window), document_(document), window_(window) {}

void FileActions::fill(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("&New"), standardKeys(QKeySequence::New)}, [this] { startNew(); }));
    menu.addAction(makeAction(this, {tr("&Open…"), standardKeys(QKeySequence::Open)}, [this] { askAndOpen(); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Save"), standardKeys(QKeySequence::Save)}, [this] { save(); }));
    menu.addAction(makeAction(this,
                              {tr("Save &As…"), standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                              [this] { saveAs(); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Quit"), standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
                              [this] { window_->close(); }));
}

QString FileActions::documentName() const {
    return document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
}

QString FileActions::folder() const {
    return document_.path().isEmpty() ? QDir::currentPath() : QFileInfo(document_.path()).path();
}

void FileActions::openExample() {
    document_.reset(loadMazeFile(":/examples/two-loops.maze").file, {});
}

void FileActions::startNew() {
    if (mayDiscard())
        document_.reset({{{Document::blankMaze(), {}}}, {}}, {});
}

void FileActions::askAndOpen() {
    if (const std::optional<QString> path = askForFileToOpen(window_, folder()))
        open(*path);
}

void FileActions::open(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    try {
        ReadResult read = loadMazeFile(path); // first, so that a bad file costs no question
        if (document_.isModified()) {
            if (!mayDiscard())
                return;
            read = loadMazeFile(path); // the answer may have been to save over this very file
        }
        document_.reset(std::move(read.file), QFileInfo(path).absoluteFilePath());
        skippedLine_ = read.firstSkippedLine;
        if (read.unreadHeaderLine)
            warn(window_, {tr("Only part of %1 was opened.").arg(name),
                           words::located(name, *read.unreadHeaderLine, words::unreadCases())});
    } catch (const ReadError& error) {
        warn(window_, {tr("%1 could not be opened.").arg(name), words::describe(name, error)});
    }
}

bool FileActions::mayDiscard() {
    if (!document_.isModified())
        return true;
    const auto answer =
        ask(window_, {tr("Save the changes to %1?").arg(documentName()), tr("Otherwise they will be lost.")},
            {{tr("&Save"), QMessageBox::AcceptRole},
             {tr("&Don't Save"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool FileActions::save() {
    if (document_.path().isEmpty())
        return saveAs();
    if (!skippedLine_)
        return saveTo(document_.path());
    const auto answer = ask(
        window_,
        {tr("%1 holds text besides its mazes, first on line %2.").arg(documentName(), QString::number(*skippedLine_)),
         tr("Saving over it would drop that text.")},
        {{tr("Save &As…"), QMessageBox::AcceptRole},
         {tr("&Overwrite"), QMessageBox::DestructiveRole},
         {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::RejectRole)
        return false;
    return answer == QMessageBox::AcceptRole ? saveAs() : saveTo(document_.path());
}

bool FileActions::saveAs() {
    const QString suggestion = QDir(folder()).filePath(QFileInfo(documentName()).completeBaseName() + ".maze");
    const std::optional<QString> path = askForFileToSave(window_, suggestion);
    return path && saveTo(*path);
}

bool FileActions::saveTo(const QString& path) {
    if (const std::optional<QString> reason = saveAtomically(path, fileText(document_.file()))) {
        warn(window_, {tr("%1 could not be saved: %2.").arg(QFileInfo(path).fileName(), *reason),
                       tr("Nothing on disk was changed, and your work is still open. Save As can put it elsewhere.")});
        return false;
    }
    skippedLine_.reset();
    document_.markSaved(path);
    return true;
}

} // namespace tempter
