// Copy and paste. What is copied is judge text: the selection's, or else the whole maze's. Pasted judge text becomes
// new mazes, unless it was copied from a selection, in which case it becomes one again.
#pragma once

#include <QObject>

class QMimeData;

namespace tempter {

class Document;
class Editor;
class Shell;
struct MazeEntry;

class Clipboard : public QObject {
    Q_OBJECT

public:
    Clipboard(Shell& shell, Document& document);

private:
    void copy();
    void cut();
    void paste();
    // False for judge text. Throws ReadError.
    bool pasteAsImport(const QMimeData& data);
    // False if the file is too full for them.
    bool pasteMazes(std::vector<MazeEntry> entries);

    Document& document_;
    Editor& editor_;
    QWidget* window_;
};

} // namespace tempter
