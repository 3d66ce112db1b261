// The exact engine's answers for the maze on show, which follow every edit, and whether they may be seen.
#pragma once

#include "search/event.h"
#include "worker/answer_worker.h"

#include <QTimer>

namespace tempter {

class Playback;

class Answers : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds usualPatience{5};

    explicit Answers(Playback& playback);

    const Maze& maze() const { return maze_; }
    // Says nothing while the maze lacks S or D.
    const Insight& insight() const { return insight_; }
    Verdict verdict() const { return insight_.verdictFor(maze_.steps()); }

    // How long it thinks after an edit.
    void setPatience(Clock::duration patience) { patience_ = patience; }
    // How long it was given this time.
    Clock::duration time() const { return latestTime_; }
    bool canThinkLonger() const { return insight_.state == Insight::State::OutOfTime && !isCovered(); }
    // Four times as long as the last time.
    void thinkLonger();

    // Then each maze, and each change to it, is covered until it is revealed.
    bool areHidden() const { return areHidden_; }
    void setHidden(bool hidden);
    bool isCovered() const { return areHidden_ && !isRevealed_; }
    void reveal();

    // A walk of T steps stays on the maze, through edits, until the search moves.
    bool showsWalk() const { return showsWalk_; }
    void setShowsWalk(bool shows);
    // Shows a walk of another length for the while.
    void pointAt(std::optional<int> length);

signals:
    void changed();

private:
    void follow();
    void followSearch();
    void think(Clock::duration time);
    void start();
    void announce();
    void updateWalk();

    Playback& playback_;
    AnswerWorker worker_;
    Maze maze_;
    Insight insight_;
    Clock::duration patience_ = usualPatience;
    Clock::duration latestTime_{};

    // Most answers come within a frame, and "Still thinking" would only flicker between them.
    QTimer grace_;
    // The engine takes a core and, on a large maze, much memory. It waits for a pause in the drawing of such a maze,
    // and for a search that runs flat out, so that the window stays smooth.
    QTimer delay_;
    Position position_ = 0; // of the search
    bool areHidden_ = false;
    bool isRevealed_ = false;
    bool showsWalk_ = false;
    std::optional<int> pointedAt_;
    std::optional<int> walkLength_; // of the one on show, or on its way
};

} // namespace tempter
