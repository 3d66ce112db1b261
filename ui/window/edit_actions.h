// The Edit menu.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Document;

class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Document& document, QObject* parent);

    void fill(QMenu& menu) const;
    QList<QAction*> history() const { return {undo_, redo_}; }

private:
    void follow();

    Document& document_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace tempter
