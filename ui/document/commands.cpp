#include "document/commands.h"

namespace tempter {

Document::MazeCommand::MazeCommand(Document& document, const QString& name, const Maze& after, Run run)
    : Command(document, name, document.current(), run), delta_(document.committedMaze(), after) {}

void Document::MazeCommand::undo() {
    list().setMaze(row(), delta_.undone(list().at(row()).maze));
    announce();
}

void Document::MazeCommand::redo() {
    list().setMaze(row(), delta_.redone(list().at(row()).maze));
    announce();
}

bool Document::MazeCommand::mergeWith(const QUndoCommand* other) {
    const auto* next = dynamic_cast<const MazeCommand*>(other);
    if (!next || next->row() != row())
        return false;
    const Maze& after = list().at(row()).maze;
    const Maze before = delta_.undone(next->delta_.undone(after));
    delta_ = MazeDelta(before, after);
    setObsolete(before == after);
    return true;
}

Document::DetailsCommand::DetailsCommand(Document& document, const QString& name, MazeDetails after, Run run)
    : Command(document, name, document.current(), run), other_(std::move(after)) {}

void Document::DetailsCommand::redo() {
    list().setDetails(row(), std::exchange(other_, list().at(row()).details));
    announce();
}

bool Document::DetailsCommand::mergeWith(const QUndoCommand* other) {
    const auto* next = dynamic_cast<const DetailsCommand*>(other);
    if (!next || next->row() != row())
        return false;
    setObsolete(other_ == list().at(row()).details);
    return true;
}

void Document::SpliceCommand::redo() {
    if (outside_.entries.empty()) {
        outside_ = list().take(row(), count_);
        open(isInsertion_ ? row() - 1 : std::min(row(), list().rowCount() - 1));
    } else {
        list().insert(row(), std::exchange(outside_, {}));
        open(row());
    }
}

void Document::AppendCommand::undo() {
    announce(); // first, in case the last maze is the current one
    outside_ = list().take(list().rowCount() - 1, 1);
    announce();
}

void Document::AppendCommand::redo() {
    list().insert(list().rowCount(), std::exchange(outside_, {}));
    announce();
}

void Document::MoveCommand::undo() {
    list().move(to_, row());
    open(row());
}

void Document::MoveCommand::redo() {
    list().move(row(), to_);
    open(to_);
}

} // namespace tempter
