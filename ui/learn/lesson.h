// The open file, taken as a lesson: which page is on show, and how its question stands. Any maze that has a page is
// one, so a lesson is edited, saved and undone like every other file.
#pragma once

#include "formats/maze_file.h"
#include "worker/lane.h"

#include <QPersistentModelIndex>

namespace tempter {

class Answers;
class Document;
class Playback;

class Lesson : public QObject {
    Q_OBJECT

public:
    enum class Turning : std::uint8_t { Forward, Backward };
    enum class Quiz : std::uint8_t { None, Asking, Checking, Right, Close, Wrong, Shown, Unsolved };

    Lesson(Document& document, Playback& playback, Answers& answers);

    // In place of the open file, without asking.
    void openBuiltIn(int index);
    std::optional<int> builtIn() const { return builtIn_; }
    // Opens a built-in lesson again in the present language, unless it holds work; and in any case the page.
    void retranslate();

    // Whether the current maze is a page. The rest needs that.
    bool isOpen() const;
    const MazeDetails& details() const;
    // As it was before the student changed the maze, T or the rules.
    const Problem& problem() const;
    // From 1.
    int number() const;
    int pages() const { return static_cast<int>(problems_.size()); }
    void turn(Turning turning);
    // Whether the maze, the rules and the moment are the page's own.
    bool isAsWritten() const;
    void restorePage();
    // Takes the page to be written as it stands now.
    void rewritePage();

    Quiz quiz() const { return quiz_; }
    // With no reply, the answer is just shown.
    void answer(std::optional<Reply> reply);
    const Reply& rightReply() const { return rightReply_; }

signals:
    void pageOpened();
    void closed();
    void changed();

private:
    QPersistentModelIndex currentRow() const;
    void noteRows(int first, int last);
    void follow();
    void followEdit();
    void openPage();
    void forgiveTinkering();

    Document& document_;
    Playback& playback_;
    Answers& answers_;
    QHash<QPersistentModelIndex, Problem> problems_; // of the pages
    QPersistentModelIndex openedRow_;
    Page opened_;
    MazeFile builtInFile_;
    std::optional<int> builtIn_;
    bool isNewFile_ = false;
    std::optional<bool> wereAnswersHidden_; // before the lesson; set for as long as it is open
    Quiz quiz_ = Quiz::None;
    Reply rightReply_;
    Position stop_ = 0; // where the page, or its answer, put the search
    Lane lane_{this, Lane::Urgency::Foreground};
};

} // namespace tempter
