#include "document/document.h"

#include "document/commands.h"
#include "maze/reshape.h"

namespace tempter {

Maze Document::blankMaze() {
    Maze maze({6, 8}, 14);
    maze.place(Marker::Start, {0, 0});
    maze.place(Marker::Door, {5, 7});
    return maze;
}

Document::Document(QObject* parent) : QObject(parent) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    reset({{{blankMaze(), {}}}, {}}, {});
}

Document::~Document() {
    history_.disconnect(); // it signals as it clears itself
}

void Document::reset(MazeFile file, const QString& path) {
    current_ = 0;
    history_.clear();
    list_.reset(std::move(file));
    announce(0, true);
    markSaved(path);
}

void Document::markSaved(const QString& path) {
    path_ = path;
    history_.setClean();
    emit fileStateChanged();
}

void Document::setCurrent(int row) {
    if (row != current_ && row >= 0 && row < list_.rowCount())
        announce(row, true);
}

void Document::showDraft(Maze draft) {
    if (draft == maze())
        return;
    draft_ = std::move(draft);
    emit changed();
}

void Document::commitDraft(const QString& name) {
    if (const std::optional<Maze> draft = std::exchange(draft_, std::nullopt))
        edit(name, *draft);
}

void Document::dropDraft() {
    if (std::exchange(draft_, std::nullopt))
        emit changed();
}

void Document::edit(const QString& name, const Maze& maze, Run run) {
    if (maze != committedMaze())
        history_.push(new MazeCommand(*this, name, maze, run));
}

void Document::editDetails(const QString& name, MazeDetails details, Run run) {
    if (details != this->details())
        history_.push(new DetailsCommand(*this, name, std::move(details), run));
}

void Document::resize(Area frame, Run run) {
    Uncut uncut = uncut_.value_or(Uncut{committedMaze(), {}});
    uncut.offset = uncut.offset + frame.first;
    edit(tr("Resize"), reframed(uncut.maze, {uncut.offset, frame.size}), run);
    uncut_ = std::move(uncut);
}

void Document::announce(int row, bool isAnotherMaze) {
    current_ = row;
    draft_.reset();
    uncut_.reset();
    emit committed();
    emit changed();
    if (isAnotherMaze)
        emit mazeOpened();
}

} // namespace tempter
