#include "debugger/tree_view.h"

#include "canvas/arrow_keys.h"
#include "kit/labels.h"
#include "render/overlay_painter.h"
#include "render/tree_painter.h"
#include "words/phrases.h"
#include "words/tree_words.h"
#include "workspace/highlights.h"
#include "workspace/playback.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace tempter {

TreeView::TreeView(Playback& playback, Highlights& highlights) : playback_(playback), highlights_(highlights) {
    setAccessibleName(tr("Search tree"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(treeColumnWidth);
    verticalScrollBar()->setSingleStep(treeLaneHeight);
    connect(&playback, &Playback::loaded, this, [this] { opened_.clear(); });
    connect(&playback, &Playback::changed, this, &TreeView::follow);
    connect(&playback, &Playback::breakpointsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&playback, &Playback::unfolded, this, [this](const Unfolded& children) {
        opened_.insert(children.begin(), children.end());
        layOut();
        if (const std::optional<int> index = pickedNode()) // it may have moved down to make room
            reveal(nodes_[*index].fold.depth, nodes_[*index].lane);
    });
}

QPointF TreeView::origin() const {
    return -QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

void TreeView::follow() {
    const Moment& moment = playback_.moment();
    if (!isVisible())
        return;
    layOut();
    if (std::exchange(shown_, moment.position) == moment.position)
        return;
    reveal(moment.event ? moment.event->depth : 0, 0);
    if (moment.event && moment.walk.empty() && !opened_.contains(1) && moment.folds.back().size > 1)
        playback_.requestUnfolding(moment.folds.back()); // or the whole search would end as one triangle
    if (!hasFocus())
        picked_ = 0; // the node has moved from under the mouse
}

// Only the stretch near the view, so the cost does not grow with the walk.
void TreeView::layOut() {
    constexpr int margin = 200; // columns; an opened subtree may reach in from the left
    const Moment& moment = playback_.moment();
    const int depths = static_cast<int>(moment.walk.size());
    const int first = std::min(horizontalScrollBar()->value() / treeColumnWidth, depths);
    nodes_ = layOutTree(moment, playback_.maze().start().value_or(Cell{}), opened_, std::max(first - margin, 0),
                        first + width() / treeColumnWidth + margin);
    TreeNode corner{.fold = {.depth = std::max(depths - 1, 0)}};
    for (const TreeNode& node : nodes_) {
        corner.fold.depth = std::max(corner.fold.depth, node.fold.depth);
        corner.lane = std::max(corner.lane, node.lane);
    }
    const QPoint end = centreOf(corner).toPoint() + QPoint(treeColumnWidth, treeLaneHeight / 2);
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    // It may stay scrolled past a branch that has shrunk, so that the tree does not shake with every step back.
    const int kept = std::min(horizontalScrollBar()->value(), end.x() - viewport()->width() / 2);
    horizontalScrollBar()->setMaximum(std::max({end.x() - viewport()->width(), kept, 0}));
    verticalScrollBar()->setMaximum(std::max(end.y() - viewport()->height(), 0));
    viewport()->update();
}

void TreeView::reveal(int depth, int lane) {
    const QPoint at = centreOf({.fold = {.depth = depth}, .lane = lane}).toPoint();
    const auto scroll = [](QScrollBar& bar, int to, int before, int after, int room) {
        bar.setValue(std::min(std::max(bar.value(), to + after - room), to - before));
    };
    scroll(*horizontalScrollBar(), at.x(), viewport()->width() / 3, treeColumnWidth, viewport()->width());
    scroll(*verticalScrollBar(), at.y(), treeLaneHeight, treeLaneHeight / 2, viewport()->height());
}

void TreeView::showEvent(QShowEvent*) {
    shown_ = 0;
    follow();
}

void TreeView::resizeEvent(QResizeEvent* event) {
    layOut();
    // Not while a node is picked: opening it may bring a scroll bar, and must not snatch the view away.
    const std::optional<Event>& latest = playback_.moment().event;
    if (latest && picked_ == 0 && event->size().width() != event->oldSize().width())
        reveal(latest->depth, 0);
}

void TreeView::scrollContentsBy(int, int) {
    layOut();
}

void TreeView::paintEvent(QPaintEvent*) {
    const Theme& theme = currentTheme();
    QPainter painter(viewport());
    if (nodes_.empty()) {
        painter.setPen(theme.quietText);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The tree grows here as the search runs: a node for each cell that it enters."));
        return;
    }
    painter.translate(origin());
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<int> index = pickedNode()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme.walk, 0.25));
        painter.drawEllipse(centreOf(nodes_[*index]), 14, 14);
    }
    if (const std::optional<int> depth = playback_.breakpoints().depth)
        paintBreakpoint(painter, theme, centreOf({.fold = {.depth = *depth}}) + QPointF(-14, -14), 5);
    paintTree(painter, theme, playback_.moment(), nodes_, QRectF(viewport()->rect()).translated(-origin()));
}

std::optional<int> TreeView::nodeAt(QPointF point) const {
    const auto found = std::ranges::find_if(nodes_, [at = point - origin()](const TreeNode& node) {
        return QRectF(centreOf(node) - QPointF(13, 16), QSizeF(33, 28)).contains(at);
    });
    return found == nodes_.end() ? std::nullopt : std::optional(static_cast<int>(found - nodes_.begin()));
}

std::optional<int> TreeView::pickedNode() const {
    const auto found = std::ranges::find(nodes_, picked_, [](const TreeNode& node) { return node.fold.enteredAt; });
    return found == nodes_.end() ? std::nullopt : std::optional(static_cast<int>(found - nodes_.begin()));
}

void TreeView::pick(std::optional<int> index) {
    if (const Position picked = index ? nodes_[*index].fold.enteredAt : 0; std::exchange(picked_, picked) == picked)
        return;
    highlights_.set(Highlights::Layer::Node, index ? walkTo(playback_.moment(), nodes_, *index) : std::vector<Cell>());
    setAccessibleDescription(index ? toolTipFor(nodes_[*index]) : QString());
    viewport()->update();
}

void TreeView::toggle(const TreeNode& node) {
    if (!node.canOpen())
        return;
    if (opened_.erase(node.fold.enteredAt) > 0)
        layOut();
    else
        playback_.requestUnfolding(node.fold);
}

QString TreeView::toolTipFor(const TreeNode& node) const {
    const QString what =
        node.isOnBranch()
            ? tr("Step %1 of the walk, at %2.").arg(words::number(node.fold.depth), words::place(node.cell))
            : words::describe(node.fold, node.cell);
    if (!node.canOpen())
        return what + u'\n' + tr("Click to go to that moment.");
    return what + u'\n' +
           (node.isOpen ? tr("Click the dot to go to that moment, or the minus to fold it.")
                        : tr("Click the dot to go to that moment, or the triangle to open it."));
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> index = nodeAt(event->position());
    viewport()->setCursor(index ? Qt::PointingHandCursor : Qt::ArrowCursor);
    pick(index);
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> index = nodeAt(event->position());
    if (!index || event->button() != Qt::LeftButton)
        return;
    const TreeNode node = nodes_[*index];
    if (node.canOpen() && event->position().x() - origin().x() >= handleOf(node).left())
        toggle(node);
    else
        playback_.seek(momentOf(node));
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    const std::optional<int> index = pickedNode();
    const int key = event->key();
    if (const std::optional<Move> move = moveOfKey(key); move && !nodes_.empty()) {
        const int next = index ? nodeBeside(nodes_, *index, *move) : 0;
        pick(next);
        reveal(nodes_[next].fold.depth, nodes_[next].lane);
    } else if (index && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        playback_.seek(momentOf(nodes_[*index]));
    } else if (index && (key == Qt::Key_Plus || key == Qt::Key_Minus || key == Qt::Key_Space)) {
        toggle(TreeNode(nodes_[*index]));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TreeView::focusOutEvent(QFocusEvent*) {
    pick(std::nullopt);
}

bool TreeView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        pick(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> index = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), index ? plainToolTip(toolTipFor(nodes_[*index])) : QString(), viewport());
    return true;
}

} // namespace tempter
