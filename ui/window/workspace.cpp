#include "window/workspace.h"

namespace tempter {

Workspace::Workspace() {
    QObject::connect(&document, &Document::changed, &playback,
                     [this] { playback.load(document.maze(), document.details().settings); });
    QObject::connect(&document, &Document::mazeOpened, &playback, &Playback::clearCellBreakpoints);
    openExample();
}

void Workspace::openExample() {
    document.reset(loadMazeFile(":/examples/two-loops.maze").file, {});
}

bool Workspace::isSpare() {
    document.settle();
    const Origin& origin = document.origin();
    return !document.isModified() && document.unfinishedText().isEmpty() && origin.path.isEmpty() &&
           (origin.name.isEmpty() || lesson.builtIn());
}

} // namespace tempter
