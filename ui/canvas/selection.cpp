#include "canvas/selection.h"

#include "maze/patch.h"

#include <QScopedValueRollback>

namespace tempter {

Selection::Selection(Document& document) : document_(document) {
    connect(&document, &Document::committed, this, [this] {
        if (!committing_)
            clear();
    });
}

void Selection::select(Area area) {
    floating_.reset();
    area_ = area.within(document_.committedMaze().size());
    emit changed();
}

Maze Selection::patch() const {
    return floating_ ? floating_->patch : patchOf(document_.committedMaze(), area_);
}

void Selection::lift() {
    if (!floating_)
        floating_ = {erased(document_.committedMaze(), area_), patch()};
}

void Selection::erase(const QString& name) {
    lift();
    Maze rest = floating_->under;
    for (const Marker marker : allMarkers) // they stay where they are seen, even if they floated there
        if (const std::optional<Cell> cell = document_.committedMaze().cellOf(marker)) {
            if (rest.cellOf(opposite(marker)) == cell)
                rest.remove(opposite(marker));
            rest.place(marker, *cell);
        }
    document_.showDraft(std::move(rest));
    commit(name);
    select(area_);
}

void Selection::paste(Maze patch, Cell at) {
    const Maze& maze = document_.committedMaze();
    for (const Marker marker : allMarkers)
        if (maze.cellOf(marker))
            patch.remove(marker);
    floating_ = {maze, std::move(patch)};
    moveTo(at);
    commit(tr("Paste"));
}

void Selection::transform(const QString& name, Maze (*change)(const Maze&)) {
    lift();
    floating_->patch = change(floating_->patch);
    const Size size = floating_->patch.size();
    moveTo(area_.first + Cell{(area_.size.rows - size.rows) / 2, (area_.size.columns - size.columns) / 2});
    commit(name);
}

// It stays on the grid or, where it is the larger, over all of the grid; so nothing is pushed over the edge.
void Selection::moveTo(Cell first) {
    lift();
    const Size size = floating_->patch.size();
    const Size grid = floating_->under.size();
    const auto kept = [](int at, int slack) { return std::clamp(at, std::min(slack, 0), std::max(slack, 0)); };
    area_ = {{kept(first.row, grid.rows - size.rows), kept(first.column, grid.columns - size.columns)}, size};
    document_.showDraft(stamped(floating_->under, floating_->patch, area_.first));
    emit changed();
}

void Selection::commit(const QString& name) {
    const QScopedValueRollback own(committing_, true);
    document_.commitDraft(name);
}

} // namespace tempter
