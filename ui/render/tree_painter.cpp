#include "render/tree_painter.h"

#include "render/marks.h"
#include "words/tree_words.h"

namespace tempter {
namespace {

using words::Tone;

void write(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, int pixels, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF(centre - QPointF(40, 10), QSizeF(80, 20)), Qt::AlignCenter, text);
}

void paintEdge(QPainter& painter, const Theme& theme, const TreeNode& parent, const TreeNode& node) {
    const QPointF from = centreOf(parent);
    const QPointF to = centreOf(node);
    const qreal bend = to.x() - treeColumnWidth * 0.46;
    painter.setPen(node.isOnBranch() ? QPen(theme.walk, 3) : QPen(tinted(theme.line, theme.quietText, 0.35), 1));
    painter.drawPolyline(QPolygonF({from, {bend, from.y()}, {bend, to.y()}, to}));
}

void paintSign(QPainter& painter, const Theme& theme, QPointF centre, Tone tone) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.paper);
    painter.drawEllipse(centre, 7, 7);
    paintMark(painter, tone, centre, 6.5, tone == Tone::Cut ? theme.cut : theme.colourOf(tone));
}

Tone toneOf(Ending ending) {
    switch (ending) {
    case Ending::Cut: return Tone::Cut;
    case Ending::Found: return Tone::Pass;
    case Ending::TooEarly:
    case Ending::OutOfSteps: return Tone::DeadEnd;
    case Ending::Explored: return Tone::Plain;
    }
    Q_UNREACHABLE();
}

void paintLeaf(QPainter& painter, const Theme& theme, QPointF centre, const Fold& fold) {
    paintSign(painter, theme, centre, toneOf(fold.ending));
    write(painter, centre - QPointF(0, 13), words::tagOf(fold), theme.colourOf(toneOf(fold.ending)), 10, false);
}

void paintFold(QPainter& painter, const Theme& theme, const TreeNode& node, Handles handles) {
    const QPointF centre = centreOf(node);
    if (!node.canOpen())
        return paintLeaf(painter, theme, centre, node.fold);
    const QColor colour = node.fold.walks > 0 ? theme.start : theme.quietText;
    painter.setPen(QPen(colour, 1));
    painter.setBrush(tinted(theme.paper, colour, node.isOpen ? 0 : 0.3));
    if (node.isOpen && handles == Handles::Shown) {
        const QPointF middle = handleOf(node).center();
        painter.drawRect(QRectF(middle - QPointF(4, 4), QSizeF(8, 8)));
        painter.drawLine(middle - QPointF(2, 0), middle + QPointF(2, 0));
    } else if (!node.isOpen) {
        painter.drawPolygon(QPolygonF({centre, centre + QPointF(17, -7), centre + QPointF(17, 7)}));
        write(painter, centre + QPointF(4, -14), words::tagOf(node.fold), colour, 10, false);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, 4, 4);
    if (node.fold.depth == 0)
        write(painter, centre - QPointF(12, 0), "S", theme.passText, 11, true);
}

// The head of the branch shows at once what the fold will show once the search has backed out.
std::optional<Fold> outcomeAtHead(const Event& event) {
    if (event.kind == EventKind::Cut)
        return Fold{.ending = Ending::Cut, .rule = event.check->rule};
    if (event.kind == EventKind::DeadEnd)
        return Fold{.ending = event.left > 0 ? Ending::TooEarly : Ending::OutOfSteps};
    return event.kind == EventKind::Found ? std::optional(Fold{.ending = Ending::Found}) : std::nullopt;
}

void paintBranchNode(QPainter& painter, const Theme& theme, const Moment& moment, const TreeNode& node) {
    const QPointF centre = centreOf(node);
    const int depth = node.fold.depth;
    if (const std::optional<Fold> outcome = outcomeAtHead(*moment.event); outcome && depth == moment.event->depth)
        return paintLeaf(painter, theme, centre, *outcome);
    const QString text = depth == 0 ? "S" : QString::number(depth);
    const qreal half = std::clamp(3.0 + 3.4 * static_cast<qreal>(text.size()), 9.5, treeColumnWidth / 2.0 - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(depth == 0 ? theme.start : theme.walk);
    painter.drawRoundedRect(QRectF(centre - QPointF(half, 9.5), QSizeF(2 * half, 19)), 9.5, 9.5);
    write(painter, centre, text, depth == 0 ? theme.onStart : theme.onWalk, text.size() > 5 ? 8 : 10, true);
}

} // namespace

QPointF centreOf(const TreeNode& node) {
    return {24.5 + 1.0 * node.fold.depth * treeColumnWidth, 24.5 + 1.0 * node.lane * treeLaneHeight};
}

QRectF handleOf(const TreeNode& node) {
    return {centreOf(node) + QPointF(5, -9), QSizeF(node.isOpen ? 13 : 16, 18)};
}

void paintTree(QPainter& painter, const Theme& theme, const Moment& moment, std::span<const TreeNode> nodes,
               const QRectF& exposed, Handles handles) {
    const QRectF near = exposed.adjusted(-treeColumnWidth, -treeLaneHeight, treeColumnWidth, treeLaneHeight);
    const auto isInView = [&](const TreeNode& node) {
        return centreOf(node).x() >= near.left() && centreOf(node).x() <= near.right();
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool onBranch : {false, true})
        for (const TreeNode& node : nodes)
            if (node.isOnBranch() == onBranch && node.parent >= 0 && isInView(node))
                paintEdge(painter, theme, nodes[node.parent], node);
    for (const TreeNode& node : nodes)
        if (near.contains(centreOf(node)))
            node.isOnBranch() ? paintBranchNode(painter, theme, moment, node)
                              : paintFold(painter, theme, node, handles);
}

} // namespace tempter
