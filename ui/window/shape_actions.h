// The commands that change the whole maze, and those that insert or delete a row or column.
#pragma once

#include "maze/cell.h"

#include <QObject>

class QMenu;

namespace tempter {

class Document;
class Editor;

class ShapeActions : public QObject {
    Q_OBJECT

public:
    ShapeActions(Document& document, Editor& editor, QWidget* window);

    void fill(QMenu& menu);
    // The commands for the editor's current row, or column.
    QMenu& menuOf(Axis axis) const { return axis == Axis::Row ? *rows_ : *columns_; }

private:
    void addLineActions(Axis axis);

    Document& document_;
    Editor& editor_;
    QMenu* rows_;
    QMenu* columns_;
};

} // namespace tempter
