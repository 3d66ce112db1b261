// The list of the file's mazes. Its current row and the document's current maze follow each other.
#pragma once

#include <QListView>

namespace tempter {

class Document;

class MazeListView : public QListView {
    Q_OBJECT

public:
    explicit MazeListView(Document& document, QWidget* parent = nullptr);

protected:
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;

private:
    Document& document_;
};

} // namespace tempter
