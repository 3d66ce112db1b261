// The File menu: new, open and save, with the questions that keep work from being lost.
#pragma once

#include "formats/read_error.h"

#include <QObject>

class QMenu;

namespace tempter {

class Document;

class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget* window);

    void fill(QMenu& menu);
    void openExample();
    // A file that cannot be read gets a message, and the open document stays as it was.
    void open(const QString& path);
    // Offers to save unsaved work. False if the user would rather keep it open, or the save failed.
    bool mayDiscard();
    // What the title bar calls the document.
    QString documentName() const;

private:
    void startNew();
    void askAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    QString folder() const;

    Document& document_;
    QWidget* window_;
    std::optional<LineNumber> skippedLine_; // of the file on disk, with text that a save would drop
};

} // namespace tempter
