#include "document/document.h"

#include "document/commands.h"
#include "maze/reshape.h"

namespace tempter {

Maze Document::blankMaze() {
    return cornerToCorner({6, 8}, 14);
}

Document::Document(QObject* parent) : QObject(parent) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);

    reset({{{blankMaze(), {}}}, {}}, {});
}

Document::~Document() {
    history_.disconnect(); // it signals as it clears itself
}

void Document::reset(MazeFile file, const Origin& origin) {
    current_ = 0;
    setUnfinishedText({});
    history_.clear();
    list_.reset(std::move(file));
    announce(0, true);
    markSaved(origin);
}

void Document::markSaved(const Origin& origin) {
    origin_ = origin;
    history_.setClean();
    emit saved();
    emit fileStateChanged();
}

bool Document::isPlaceholder() const {
    return origin_.path.isEmpty() && origin_.name.isEmpty() && !isModified() && history_.count() == 0 &&
           unfinishedText_.isEmpty() && list_.rowCount() == 1;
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

void Document::setUnfinishedText(const QString& text) {
    if (std::exchange(unfinishedText_, text) != text)
        emit unfinishedTextChanged();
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

void Document::setSteps(int steps) {
    Maze maze = committedMaze();
    maze.setSteps(steps);
    edit(tr("Change T"), maze, Run::Steps);
}

void Document::rename(const QString& title, Run run) {
    MazeDetails renamed = details();
    renamed.title = title;
    editDetails(tr("Rename Maze"), std::move(renamed), run);
}

bool Document::hasRoomFor(std::span<const MazeEntry> entries) const {
    qint64 bytes = 0;
    for (const std::span<const MazeEntry> part : {std::span(file().entries), entries})
        for (const MazeEntry& entry : part)
            bytes += grown(entry.maze.size(), Axis::Column, 1).cells();
    return list_.rowCount() + std::ssize(entries) <= maxMazesInFile && bytes <= maxFileBytes;
}

void Document::insertMazes(const QString& name, std::vector<MazeEntry> entries) {
    history_.push(new SpliceCommand(*this, name, current_ + 1, 0, std::move(entries)));
}

void Document::appendMaze(const QString& name, MazeEntry entry) {
    history_.push(new AppendCommand(*this, name, std::move(entry)));
}

void Document::removeCurrentMaze() {
    if (list_.rowCount() > 1)
        history_.push(new SpliceCommand(*this, tr("Delete Maze"), current_, 1, {}));
}

void Document::moveMaze(int from, int to) {
    if (from != to && to >= 0 && to < list_.rowCount())
        history_.push(new MoveCommand(*this, from, to));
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
