// The Edit menu: history, the clipboard, and what can be done to a selection.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Clipboard;
class Document;
class Editor;

class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Document& document, Editor& editor, Clipboard& clipboard, QObject* parent);

    void fill(QMenu& menu, QAction* copyAsImage);
    QList<QAction*> history() const { return {undo_, redo_}; }

private:
    void follow();

    Document& document_;
    Editor& editor_;
    Clipboard& clipboard_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace tempter
