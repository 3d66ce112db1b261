// The mazes of the open file, as a list model. Only the document's commands change it.
#pragma once

#include "formats/maze_file.h"

#include <QAbstractListModel>

namespace tempter {

class MazeList : public QAbstractListModel {
    Q_OBJECT

public:
    // "6×8, T 16"
    static constexpr int summaryRole = Qt::UserRole;

    const MazeFile& file() const { return file_; }
    const MazeEntry& at(int row) const { return file_.entries[row]; }
    // Its own, or "Maze 3".
    QString titleAt(int row) const;

    void reset(MazeFile file);
    void setMaze(int row, Maze maze);
    void setDetails(int row, MazeDetails details);
    void insert(int row, std::vector<MazeEntry> entries);
    std::vector<MazeEntry> take(int row, int count);
    void move(int from, int to);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    MazeFile file_;
};

} // namespace tempter
