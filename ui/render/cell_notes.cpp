#include "render/cell_notes.h"

namespace tempter {

void paintChessboard(const Sheet& sheet, const Maze& maze) {
    sheet.shade({Qt::transparent, sheet.theme().shadedSquare},
                [&](Cell cell) { return isShaded(cell) && maze.isOpen(cell); });
}

bool paintTick(const Sheet& sheet, const Maze& maze, Cell cell, int number, const QColor& colour) {
    constexpr qreal smallestSide = 26;
    if (sheet.side() < smallestSide)
        return false;
    const QString text = QString::number(number);
    const qreal height = std::max(sheet.side() * 0.34, 16.0);
    sheet.setFont(height * 0.6, true);
    QRectF box(0, 0, std::max(height, QFontMetricsF(sheet.painter().font()).horizontalAdvance(text) + 5), height);
    box.moveCenter(sheet.centreOf(cell) + (maze.markerAt(cell) ? QPointF(0.3, -0.3) * sheet.side() : QPointF()));
    sheet.painter().setPen(QPen(colour, 1.5));
    sheet.painter().setBrush(sheet.theme().paper);
    sheet.painter().drawRoundedRect(box, 3, 3);
    sheet.drawText(box.center(), text, colour);
    return true;
}

bool setCellFont(const Sheet& sheet, qsizetype characters, Placing placing) {
    const qreal usual =
        placing == Placing::Middle ? std::max(sheet.side() * 0.34, 10.0) : std::max(sheet.side() * 0.2, 9.0);
    const qreal pixels = std::min(usual, sheet.side() * 1.2 / static_cast<qreal>(std::max<qsizetype>(characters, 2)));
    sheet.setFont(pixels, false);
    return pixels >= 8 && sheet.side() >= 20;
}

void writeInCell(const Sheet& sheet, Cell cell, const QString& text, Placing placing, const QColor& colour) {
    if (placing == Placing::Middle)
        return sheet.drawText(sheet.centreOf(cell), text, colour);
    sheet.painter().setPen(colour);
    sheet.painter().drawText(sheet.rectOf(cell).adjusted(3, 1, 0, 0), Qt::AlignLeft | Qt::AlignTop, text);
}

} // namespace tempter
