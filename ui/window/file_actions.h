// The File menu: new, open and save, with the questions that keep work from being lost. It also opens a file that is
// dropped on the window, and notices when the open one changes on disk.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

class QMenu;

namespace tempter {

class Document;
class ExportActions;
class Notice;
struct Message;

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, Notice& notice, ExportActions& exports, QWidget* window);

    void fill(QMenu& menu);

    // A file that cannot be read gets a message, and the open document stays as it was.
    void open(const QString& path);
    // Offers to save unsaved work. False if the user would rather keep it open, or the save failed.
    bool mayDiscard();
    // What the title bar calls the document.
    QString documentName() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startNew();
    void askAndOpen();
    // False for judge text. Throws ReadError.
    bool openAsImport(const QString& path);
    void reload();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    QString folder() const;
    bool hasChangedOnDisk() const;
    // What saving over the open file would lose.
    std::optional<Message> riskOfSavingOver() const;
    void watchFile();

    Document& document_;
    Notice& notice_;
    ExportActions& exports_;

    QWidget* window_;
    QFileSystemWatcher watcher_;
    QTimer settling_; // another program may write the file in several steps
};

} // namespace tempter
