#include "debugger/stack_view.h"

#include "kit/labels.h"
#include "words/phrases.h"
#include "words/tree_words.h"
#include "workspace/highlights.h"
#include "workspace/playback.h"

#include <QResizeEvent>

namespace tempter {
namespace {

constexpr int mostFrames = 200;

} // namespace

StackView::StackView(Playback& playback, Highlights& highlights) : playback_(playback), highlights_(highlights) {
    setAccessibleName(tr("Call stack"));
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(8, 0, 0, 0);
    viewport()->setBackgroundRole(QPalette::Window);
    setFont(fixedFont());
    setFocusPolicy(Qt::TabFocus);
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setModel(&frames_);
    connect(&playback, &Playback::changed, this, &StackView::follow);
    connect(this, &QListView::entered, this, [this](const QModelIndex& index) {
        const std::vector<Cell>& walk = playback_.moment().walk;
        highlights_.set(Highlights::Layer::Frame, {walk.begin(), walk.begin() + (depthAt(index).value_or(-1) + 1)});
    });
    connect(this, &QListView::viewportEntered, this, [this] { highlights_.set(Highlights::Layer::Frame, {}); });
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(this, signal, this, [this](const QModelIndex& index) {
            if (const std::optional<int> depth = depthAt(index))
                playback_.seek(playback_.moment().branch[*depth]);
        });
}

std::optional<int> StackView::depthAt(const QModelIndex& index) const {
    const int depth = static_cast<int>(playback_.moment().walk.size()) - 1 - index.row();
    return index.isValid() && index.row() < mostFrames && depth >= 0 ? std::optional(depth) : std::nullopt;
}

void StackView::follow() {
    if (!isVisible())
        return;
    const Moment& moment = playback_.moment();
    QStringList lines;
    int depth = static_cast<int>(moment.walk.size()) - 1;
    for (; depth >= 0 && lines.size() < mostFrames; --depth)
        lines << words::frameLine(moment, depth, playback_.maze().steps(), playback_.settings().order);
    if (depth >= 0)
        lines << tr("… and %1 more").arg(words::number(depth + 1));
    if (lines.isEmpty())
        lines << tr("(no call of walk is running)");
    if (lines != frames_.stringList())
        frames_.setStringList(lines);
}

void StackView::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    follow();
}

// Smaller text where a line would not fit.
void StackView::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    const QFont whole = fixedFont().resolve(parentWidget()->font());
    setFont(scaled(whole,
                   std::clamp((width() - 24.0) / QFontMetrics(whole).horizontalAdvance(QString(37, u'0')), 0.7, 1.0)));
}

void StackView::leaveEvent(QEvent* event) {
    QListView::leaveEvent(event);
    highlights_.set(Highlights::Layer::Frame, {});
}

} // namespace tempter
