// The selected rectangle and what can be done with it. Once moved, turned or pasted it floats: it keeps what lies
// under it, so it can move on without having eaten anything. Any other change to the document ends the selection.
#pragma once

#include "document/document.h"

namespace tempter {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document);

    // Empty where nothing is selected.
    Area area() const { return area_; }
    bool isEmpty() const { return area_.isEmpty(); }
    void select(Area area);
    void clear() { select({}); }

    // The selected cells as a small maze of their own, with S and D if they are among them.
    Maze patch() const;
    void erase(const QString& name);
    // S and D come along only where the maze lacks them.
    void paste(Maze patch, Cell at);
    // Flips or rotates it about its middle.
    void transform(const QString& name, Maze (*change)(const Maze&));

    // A move is a drag: drafts, and then a commit, or a moveTo() back to where it began.
    void moveTo(Cell first);
    void commit(const QString& name);

signals:
    void changed();

private:
    struct Floating {
        Maze under;
        Maze patch;
    };

    void lift();

    Document& document_;
    Area area_;
    std::optional<Floating> floating_;
    bool committing_ = false;
};

} // namespace tempter
