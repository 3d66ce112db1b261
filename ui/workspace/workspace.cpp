#include "workspace/workspace.h"

namespace tempter {

// Its connection is the document's first, so every view that hears of a change finds the whole workspace up to date.
Workspace::Workspace() {
    connect(&document, &Document::changed, this, &Workspace::follow);
    openExample();
}

Workspace::~Workspace() {
    cover.disconnect(); // its holds signal as they go
}

void Workspace::follow(Change change) {
    const bool isNewMaze = document.maze() != engine.maze();
    if (isNewMaze)
        playback.pause(); // or the engine would wait for a search that is over
    if (isNewMaze)
        engine.load(document.maze());
    if (cover.isHeld() && (isNewMaze || change >= Change::AnotherMaze))
        cover.coverAgain();
    if (change >= Change::AnotherMaze)
        playback.clearCellBreakpoints();
    playback.load(document.maze(), document.details().settings);
    lesson.follow(change);
}

void Workspace::openExample() {
    document.reset(loadMazeFile(":/examples/two-loops.maze").file, {});
}

bool Workspace::isSpare() {
    const Origin& origin = document.origin();
    return !document.isModified() && !document.list().firstUnfinished() && origin.path.isEmpty() &&
           (origin.name.isEmpty() || lesson.builtIn());
}

} // namespace tempter
