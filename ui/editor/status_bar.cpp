#include "editor/status_bar.h"

#include "canvas/editor.h"
#include "kit/action.h"
#include "kit/labels.h"
#include "words/captions.h"
#include "words/phrases.h"
#include "workspace/playback.h"

namespace tempter {

QStatusBar* makeStatusBar(const Editor& editor, const Playback& playback) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(8, 0, 8, 0);
    QLabel* totals = makeLabel(LabelStyle::Quiet);
    QLabel* pointed = makeLabel(LabelStyle::Plain);
    QLabel* hint = makeLabel(LabelStyle::Quiet);
    pointed->setObjectName("pointedCell");
    pointed->setFixedWidth(bar->fontMetrics().horizontalAdvance(words::place({maxSide, maxSide})) + 8);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {totals, hint})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(totals, 3);
    bar->addPermanentWidget(pointed);
    bar->addPermanentWidget(hint, 5);

    track(playback, &Playback::changed, bar,
          [totals, &playback] { totals->setText(words::totals(playback.maze(), playback.moment())); });
    track(editor, &Editor::changed, bar, [pointed, hint, &editor] {
        pointed->setText(editor.pointedCell() ? words::place(*editor.pointedCell()) : QString());
        hint->setText(editor.hint());
    });
    return bar;
}

} // namespace tempter
