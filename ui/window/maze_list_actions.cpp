#include "window/maze_list_actions.h"

#include "document/document.h"
#include "window/action.h"
#include "window/messages.h"
#include "words/phrases.h"

#include <QMenu>

namespace tempter {

bool ensureRoom(const Document& document, const std::vector<MazeEntry>& entries, QWidget* window) {
    if (document.hasRoomFor(entries))
        return true;
    warn(window, {MazeListActions::tr("This file has no room for more mazes."),
                  MazeListActions::tr("A file holds at most %1 and %2 MB.")
                      .arg(words::mazes(maxMazesInFile))
                      .arg(maxFileBytes >> 20)});
    return false;
}

bool addMazes(Document& document, const QString& name, std::vector<MazeEntry> entries, QWidget* window) {
    if (!ensureRoom(document, entries, window))
        return false;
    document.insertMazes(name, std::move(entries));
    return true;
}

MazeListActions::MazeListActions(Document& document, QWidget* window) : QObject(window), document_(document) {
    add_ = makeAction(this, {tr("&Add a Maze"), {Qt::CTRL | Qt::Key_M}, "add"}, [&document, window] {
        addMazes(document, tr("Add Maze"), {{Document::blankMaze(), {}}}, window);
    });
    duplicate_ =
        makeAction(this, {tr("D&uplicate This Maze"), {Qt::CTRL | Qt::Key_D}, "duplicate"}, [&document, window] {
            MazeEntry copy = document.list().at(document.current());
            if (!copy.details.title.isEmpty())
                copy.details.title = tr("%1 (copy)").arg(copy.details.title);
            addMazes(document, tr("Duplicate Maze"), {std::move(copy)}, window);
        });
    rename_ = makeAction(this, {tr("Re&name This Maze"), {Qt::Key_F2}}, [this] { emit renameRequested(); });
    up_ = makeAction(this, {tr("Move Up the &List"), {Qt::ALT | Qt::SHIFT | Qt::Key_Up}, "up"},
                     [&document] { document.moveMaze(document.current(), document.current() - 1); });
    down_ = makeAction(this, {tr("Move Do&wn the List"), {Qt::ALT | Qt::SHIFT | Qt::Key_Down}, "down"},
                       [&document] { document.moveMaze(document.current(), document.current() + 1); });
    delete_ = makeAction(this, {tr("&Delete This Maze"), {}, "delete"}, [&document] { document.removeCurrentMaze(); });
    previous_ = makeAction(this, {tr("&Previous Maze"), {Qt::CTRL | Qt::Key_PageUp}},
                           [&document] { document.setCurrent(document.current() - 1); });
    next_ = makeAction(this, {tr("Ne&xt Maze"), {Qt::CTRL | Qt::Key_PageDown}},
                       [&document] { document.setCurrent(document.current() + 1); });
    connect(&document, &Document::committed, this, &MazeListActions::follow);
    follow();
}

void MazeListActions::fill(QMenu& menu) const {
    menu.addActions(forList());
    menu.addSeparator();
    menu.addActions({previous_, next_});
}

void MazeListActions::follow() {
    const int count = document_.list().rowCount();
    for (QAction* action : {up_, previous_})
        action->setEnabled(document_.current() > 0);
    for (QAction* action : {down_, next_})
        action->setEnabled(document_.current() + 1 < count);
    delete_->setEnabled(count > 1);
}

} // namespace tempter
