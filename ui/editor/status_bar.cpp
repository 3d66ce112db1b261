#include "editor/status_bar.h"

#include "canvas/editor.h"
#include "kit/labels.h"
#include "words/captions.h"
#include "words/phrases.h"
#include "workspace/playback.h"

namespace tempter {

StatusBar::StatusBar(const Editor& editor, const Playback& playback, QWidget* parent) : QStatusBar(parent) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    QLabel* totals = makeLabel(LabelStyle::Quiet);
    QLabel* pointed = makeLabel(LabelStyle::Plain);
    QLabel* hint = makeLabel(LabelStyle::Quiet);
    pointed->setObjectName("pointedCell");
    pointed->setFixedWidth(fontMetrics().horizontalAdvance(words::place({maxSide, maxSide})) + 8);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {totals, hint})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(totals, 3);
    addPermanentWidget(pointed);
    addPermanentWidget(hint, 5);

    connect(&playback, &Playback::changed, this,
            [totals, &playback] { totals->setText(words::totals(playback.maze(), playback.moment())); });
    const auto followEditor = [pointed, hint, &editor] {
        pointed->setText(editor.pointedCell() ? words::place(*editor.pointedCell()) : QString());
        hint->setText(editor.hint());
    };
    connect(&editor, &Editor::changed, this, followEditor);
    followEditor();
}

} // namespace tempter
