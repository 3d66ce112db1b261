// The document's undo commands. Each brings the maze that it changes into view, so that no undo goes unseen.
#pragma once

#include "document/document.h"
#include "document/maze_delta.h"

namespace tempter {

class Document::Command : public QUndoCommand {
public:
    int id() const override { return static_cast<int>(run_); }

protected:
    Command(Document& document, const QString& name, int row, Run run = Run::None)
        : QUndoCommand(name), document_(document), row_(row), run_(run) {}

    MazeList& list() const { return document_.list_; }
    int row() const { return row_; }
    void announce() const { document_.announce(row_, row_ != document_.current_); }

private:
    Document& document_;
    int row_;
    Run run_;
};

class Document::MazeCommand : public Command {
public:
    MazeCommand(Document& document, const QString& name, const Maze& after, Run run);

    void undo() override;
    void redo() override;
    bool mergeWith(const QUndoCommand* other) override;

private:
    MazeDelta delta_;
};

class Document::DetailsCommand : public Command {
public:
    DetailsCommand(Document& document, const QString& name, MazeDetails after, Run run);

    void undo() override { redo(); }
    void redo() override;
    bool mergeWith(const QUndoCommand* other) override;

private:
    MazeDetails other_; // whichever of before and after the document does not hold
};

} // namespace tempter
