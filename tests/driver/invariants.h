// What must be true of a window after any action at all.
#pragma once

#include "shell/main_window.h"

#include <QPointer>

namespace tempter::test {

class Invariants {
public:
    // What is untrue of any open window, since the call before. Empty if all is well.
    QStringList check();

private:
    struct Other {
        QPointer<Document> document;
        QPersistentModelIndex row;
        MazeEntry entry;
        QString unfinishedText;
    };

    std::vector<Other> others_; // the mazes that were not current
};

} // namespace tempter::test
