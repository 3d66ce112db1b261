// The open file: its mazes, which of them is current, and the history of changes. Every change is an undo command.
#pragma once

#include "document/maze_list.h"
#include "maze/area.h"

#include <QUndoStack>

namespace tempter {

// Consecutive changes of one of these kinds to one maze undo as one, as the clicks of a spin box should.
enum class Run : std::int8_t { None = -1, Size, Steps, Title, Notes, Text };

// The file on disk that a document came from, as it was then.
struct Origin {
    QString path; // empty for a document that has never been saved
    QByteArray fingerprint;
    std::optional<LineNumber> skippedLine; // with text that a save would drop
    QString name; // of one that has no path: the lesson or the imported file that it was made from
};

class Document : public QObject {
    Q_OBJECT

public:
    // What File ▸ New starts with.
    static Maze blankMaze();

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    // Starts afresh, unmodified. The file must hold a maze.
    void reset(MazeFile file, const Origin& origin);
    void markSaved(const Origin& origin);
    const Origin& origin() const { return origin_; }
    bool isModified() const { return !history_.isClean(); }
    // Whether it holds only what a window starts with, the example or a blank maze, and has never been edited.
    bool isPlaceholder() const;
    QUndoStack& history() { return history_; }

    const MazeFile& file() const { return list_.file(); }
    MazeList& list() { return list_; }
    int current() const { return current_; }
    void setCurrent(int row);

    // The current maze as it shows: the draft, during a drag.
    const Maze& maze() const { return draft_ ? *draft_ : committedMaze(); }
    const Maze& committedMaze() const { return list_.at(current_).maze; }
    const MazeDetails& details() const { return list_.at(current_).details; }

    // A drag shows drafts, and then either commits the last as one change or drops it.
    void showDraft(Maze draft);
    void commitDraft(const QString& name);
    void dropDraft();
    // Has a drag in hand committed, before something that would lose it or leave it out.
    void settle() { emit settling(); }

    // Judge text that is being typed and does not read as a maze yet. It is work too, though no save can hold it.
    const QString& unfinishedText() const { return unfinishedText_; }
    void setUnfinishedText(const QString& text);

    // These do nothing where nothing would differ. The name is the one in the Edit menu.
    void edit(const QString& name, const Maze& maze, Run run = Run::None);
    void editDetails(const QString& name, MazeDetails details, Run run = Run::None);
    // Makes this area, in the current maze's cells, the whole maze. What one resize cuts off, the next brings back.
    void resize(Area frame, Run run = Run::None);
    void setSteps(int steps);
    void rename(const QString& title, Run run = Run::None);

    // Whether the file would stay within the limits of what can be opened.
    bool hasRoomFor(std::span<const MazeEntry> entries) const;
    // After the current maze.
    void insertMazes(const QString& name, std::vector<MazeEntry> entries);
    // At the end, leaving the current maze current.
    void appendMaze(const QString& name, MazeEntry entry);
    // Never the only one.
    void removeCurrentMaze();
    void moveMaze(int from, int to);

signals:
    // What maze() or details() returns may differ.
    void changed();
    // As changed(), and before it, but not for a mere draft.
    void committed();
    // Another maze, or another file, is now the current one.
    void mazeOpened();
    // The origin, or whether the file is modified.
    void fileStateChanged();
    // The file is now as it stands on disk.
    void saved();
    void settling();
    void unfinishedTextChanged();

private:
    class Command;
    class MazeCommand;
    class DetailsCommand;
    class SpliceCommand;
    class AppendCommand;
    class MoveCommand;

    // The maze before the latest run of resizes, and where the current one starts in it.
    struct Uncut {
        Maze maze;
        Cell offset;
    };

    void announce(int row, bool isAnotherMaze);

    MazeList list_;
    QUndoStack history_;
    Origin origin_;
    int current_ = 0;
    std::optional<Maze> draft_;
    QString unfinishedText_;
    std::optional<Uncut> uncut_;
};

} // namespace tempter
