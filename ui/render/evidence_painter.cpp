#include "render/evidence_painter.h"

#include "words/phrases.h"

namespace tempter {
namespace {

QColor colourOf(const Sheet& sheet, const Finding& finding) {
    return finding.holds ? sheet.theme().passText : sheet.theme().cut;
}

void paintChessboard(const Sheet& sheet, const Maze& maze) {
    sheet.shade({Qt::transparent, sheet.theme().darkSquare},
                [&](Cell cell) { return isDark(cell) && maze.isOpen(cell); });
}

void paintCountedCells(const Sheet& sheet, const Maze& maze, const Finding& finding) {
    const QColor colour = colourOf(sheet, finding);
    sheet.shade({Qt::transparent, faded(colour, 0.14)}, [&](Cell cell) { return maze.isOpen(cell); });
    const auto digits = static_cast<qreal>(QString::number(finding.available).size());
    const qreal fontPixels = std::min(sheet.side() * 0.34, sheet.side() * 1.2 / digits);
    if (fontPixels < 7)
        return;
    sheet.setFont(fontPixels, false);
    int count = 0;
    forEachCell(maze.size(), [&](Cell cell) {
        count += maze.isOpen(cell) ? 1 : 0;
        if (maze.isOpen(cell) && sheet.exposed().contains(cell))
            sheet.drawText(sheet.centreOf(cell), QString::number(count), sheet.theme().text);
    });
}

// Along the row and then the column, through walls.
void paintRulerLine(const Sheet& sheet, Cell from, Cell to, const Finding& finding) {
    QPainter& painter = sheet.painter();
    const QColor colour = colourOf(sheet, finding);
    const Cell corner{from.row, to.column};
    const QPolygonF line({sheet.centreOf(from), sheet.centreOf(corner), sheet.centreOf(to)});
    const qreal width = std::max(2.0, sheet.side() * 0.05);
    painter.setPen(QPen(faded(sheet.theme().paper, 0.85), width * 2.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, width, Qt::DotLine, Qt::RoundCap));
    painter.drawPolyline(line);
}

// A numbered tick for each step, or where those would not fit, the total.
void paintRulerTicks(const Sheet& sheet, Cell from, Cell to, const Finding& finding) {
    QPainter& painter = sheet.painter();
    const QColor colour = colourOf(sheet, finding);
    const qreal radius = sheet.side() * 0.17;
    if (radius < 7) {
        const bool isStraight = from.row == to.row || from.column == to.column;
        const QPointF middle = (sheet.centreOf(from) + sheet.centreOf(to)) / 2;
        sheet.drawLabel(isStraight ? middle : sheet.centreOf({from.row, to.column}), words::steps(finding.needed),
                        colour);
        return;
    }
    sheet.setFont(radius * 1.15, true);
    Cell cell = from;
    for (int step = 1; cell != to; ++step) {
        if (cell.column != to.column)
            cell.column += cell.column < to.column ? 1 : -1;
        else
            cell.row += cell.row < to.row ? 1 : -1;
        if (!sheet.exposed().contains(cell))
            continue;
        // The last tick moves to the corner of D's square, which would hide it.
        const QPointF centre = sheet.centreOf(cell) + (cell == to ? QPointF(0.3, -0.3) * sheet.side() : QPointF());
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(sheet.theme().paper);
        painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)), 3, 3);
        sheet.drawText(centre, QString::number(step), colour);
    }
}

} // namespace

void paintEvidenceBelow(const Sheet& sheet, const Maze& maze, const Check& check, Cell here) {
    switch (check.rule) {
    case Rule::Parity: return paintChessboard(sheet, maze);
    case Rule::Cells: return paintCountedCells(sheet, maze, check.finding);
    case Rule::Distance:
    case Rule::StepDistance: return paintRulerLine(sheet, here, *maze.door(), check.finding);
    }
}

void paintEvidenceAbove(const Sheet& sheet, const Maze& maze, const Check& check, Cell here) {
    if (check.rule == Rule::Distance || check.rule == Rule::StepDistance)
        paintRulerTicks(sheet, here, *maze.door(), check.finding);
}

} // namespace tempter
