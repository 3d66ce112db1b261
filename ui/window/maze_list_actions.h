// The actions on the file's list of mazes.
#pragma once

#include "formats/maze_file.h"

#include <QObject>

class QAction;
class QMenu;

namespace tempter {

class Document;

// False, after saying so, if the file is too full for them.
bool ensureRoom(const Document& document, const std::vector<MazeEntry>& entries, QWidget* window);
// Adds them after the current maze, or says that the file is full and returns false.
bool addMazes(Document& document, const QString& name, std::vector<MazeEntry> entries, QWidget* window);

class MazeListActions : public QObject {
    Q_OBJECT

public:
    MazeListActions(Document& document, QWidget* window);

    void fill(QMenu& menu) const;
    // Those that belong beside the list.
    QList<QAction*> forList() const { return {add_, duplicate_, rename_, up_, down_, delete_}; }

signals:
    void renameRequested();

private:
    void follow();

    Document& document_;
    QAction* add_;
    QAction* duplicate_;
    QAction* rename_;
    QAction* up_;
    QAction* down_;
    QAction* delete_;
    QAction* previous_;
    QAction* next_;
};

} // namespace tempter
