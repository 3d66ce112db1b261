#include "document/maze_list.h"

#include "words/phrases.h"

namespace tempter {

QString MazeList::titleAt(int row) const {
    const QString title = at(row).details.title.simplified();
    return title.isEmpty() ? tr("Maze %1").arg(row + 1) : title;
}

void MazeList::reset(MazeFile file) {
    beginResetModel();
    file_ = std::move(file);
    endResetModel();
}

void MazeList::setMaze(int row, Maze maze) {
    file_.entries[row].maze = std::move(maze);
    emit dataChanged(index(row), index(row));
}

void MazeList::setDetails(int row, MazeDetails details) {
    file_.entries[row].details = std::move(details);
    emit dataChanged(index(row), index(row));
}

int MazeList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(file_.entries.size());
}

QVariant MazeList::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Maze& maze = at(index.row()).maze;
    if (role == Qt::DisplayRole)
        return titleAt(index.row());
    if (role == summaryRole || role == Qt::AccessibleDescriptionRole)
        return tr("%1, T %2").arg(words::size(maze.size()), words::number(maze.steps()));
    return {};
}

} // namespace tempter
