// The list of the file's mazes. Its current row and the document's current maze follow each other.
#pragma once

#include <QListView>

namespace tempter {

class Document;

class MazeListView : public QListView {
    Q_OBJECT

public:
    explicit MazeListView(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {170, 200}; }
};

} // namespace tempter
