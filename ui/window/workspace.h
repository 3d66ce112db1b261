// Everything of one window that is not a view: a maze goes from the document to the playback and the answers. It
// outlives its window when that is made anew in another language.
#pragma once

#include "canvas/editor.h"
#include "document/autosave.h"
#include "learn/lesson.h"
#include "playback/answers.h"
#include "playback/cut_saving.h"
#include "playback/playback.h"

namespace tempter {

struct Workspace {
    // With the example open.
    Workspace();

    void openExample();
    // Whether it holds only the example or a lesson, with no work of the user's.
    bool isSpare();

    Document document;
    Autosave autosave{document};
    Playback playback;
    CutSaving saving{playback};
    Answers answers{playback};
    Editor editor{document};
    Lesson lesson{document, playback, answers};
};

} // namespace tempter
