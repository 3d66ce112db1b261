#include "render/evidence_painter.h"

#include "render/cell_notes.h"
#include "search/rules/situation.h"
#include "words/phrases.h"
#include "words/rule_words.h"

namespace tempter {
namespace {

QColor colourOf(const Sheet& sheet, const Evidence& evidence) {
    return evidence.check.finding.holds ? sheet.theme().passText : sheet.theme().cut;
}

// Numbers the cells that `counts` accepts, in reading order. Returns the number that D got, or 0.
template <typename Counts>
int numberCells(const Sheet& sheet, const Maze& maze, int total, bool writes, Counts counts) {
    if (!setCellFont(sheet, QString::number(total).size(), Placing::Middle))
        return 0;
    int count = 0;
    int atDoor = 0;
    forEachCell(maze.size(), [&](Cell cell) {
        if (!counts(cell))
            return;
        ++count;
        if (cell == maze.door())
            atDoor = count;
        if (writes && sheet.exposed().contains(cell))
            writeInCell(sheet, cell, QString::number(count), Placing::Middle, sheet.theme().text);
    });
    return atDoor;
}

// The cells whose number the rule compared.
int numberCounted(const Sheet& sheet, const Maze& maze, const Evidence& evidence, bool writes) {
    const Finding& finding = evidence.check.finding;
    return numberCells(sheet, maze, finding.available, writes, [&](Cell cell) {
        if (entryOf(evidence.check.rule).basis == Basis::OpenCells)
            return maze.isOpen(cell);
        return evidence.counted[cell] &&
               (finding.counted == Counted::All || isShaded(cell) == (finding.counted == Counted::Shaded));
    });
}

void paintDotted(const Sheet& sheet, const QPolygonF& line, const QColor& colour) {
    const qreal width = std::max(2.0, sheet.side() * 0.05);
    sheet.painter().setPen(
        QPen(faded(sheet.theme().paper, 0.85), width * 2.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    sheet.painter().drawPolyline(line);
    sheet.painter().setPen(QPen(colour, width, Qt::DotLine, Qt::RoundCap));
    sheet.painter().drawPolyline(line);
}

// Along the row and then the column, through walls: a tick for each step, or where those have no room, the total.
void paintRulerTicks(const Sheet& sheet, const Maze& maze, const Evidence& evidence) {
    const Cell from = evidence.here;
    const Cell to = *maze.door();
    Cell cell = from;
    for (int step = 1; cell != to; ++step) {
        if (cell.column != to.column)
            cell.column += cell.column < to.column ? 1 : -1;
        else
            cell.row += cell.row < to.row ? 1 : -1;
        if (sheet.exposed().contains(cell) && !paintTick(sheet, maze, cell, step, colourOf(sheet, evidence))) {
            const bool isStraight = from.row == to.row || from.column == to.column;
            const QPointF middle = (sheet.centreOf(from) + sheet.centreOf(to)) / 2;
            return sheet.drawLabel(isStraight ? middle : sheet.centreOf({from.row, to.column}),
                                   words::steps(distance(from, to)), colourOf(sheet, evidence));
        }
    }
}

// The flood's distances, with those that the steps left can cover tinted.
void paintDistances(const Sheet& sheet, const Evidence& evidence) {
    const Grid<int>& distances = evidence.distances;
    sheet.shade({Qt::transparent, faded(colourOf(sheet, evidence), 0.2)},
                [&](Cell cell) { return distances[cell] > 0 && distances[cell] <= evidence.left; });
    if (setCellFont(sheet, QString::number(evidence.count.all()).size(), Placing::Middle))
        forEachCell(sheet.exposed(), [&](Cell cell) {
            if (distances[cell] > 0)
                writeInCell(sheet, cell, QString::number(distances[cell]), Placing::Middle,
                            distances[cell] <= evidence.left ? sheet.theme().text : sheet.theme().quietText);
        });
}

void paintPockets(const Sheet& sheet, const Evidence& evidence) {
    const auto isPocket = [&](Cell cell) { return evidence.distances[cell] > 0 && !evidence.counted[cell]; };
    const QColor colour = sheet.theme().deadEnd;
    constexpr qreal smallestHatched = 14;
    sheet.shade({Qt::transparent, faded(colour, sheet.side() < smallestHatched ? 0.6 : 0.15)}, isPocket);
    if (sheet.side() < smallestHatched)
        return;
    QList<QLineF> lines;
    forEachCell(sheet.exposed(), [&](Cell cell) {
        if (!isPocket(cell))
            return;
        const QRectF box = sheet.rectOf(cell);
        lines << QLineF(box.bottomLeft(), box.topRight())
              << QLineF(box.left(), box.center().y(), box.center().x(), box.top())
              << QLineF(box.center().x(), box.bottom(), box.right(), box.center().y());
    });
    sheet.painter().setPen(QPen(colour, 1.5));
    sheet.painter().drawLines(lines);
}

bool countsColours(const Evidence& evidence) {
    return evidence.check.finding.counted != Counted::All;
}

} // namespace

bool coversCells(const Evidence& evidence) {
    return entryOf(evidence.check.rule).basis != Basis::Ruler;
}

void paintEvidenceBelow(const Sheet& sheet, const Maze& maze, const Evidence& evidence) {
    const QColor tint = faded(colourOf(sheet, evidence), 0.16);
    const Cell door = *maze.door();
    switch (entryOf(evidence.check.rule).basis) {
    case Basis::Chessboard: return paintChessboard(sheet, maze);
    case Basis::Ruler:
        return paintDotted(sheet,
                           QPolygonF({sheet.centreOf(evidence.here), sheet.centreOf({evidence.here.row, door.column}),
                                      sheet.centreOf(door)}),
                           colourOf(sheet, evidence));
    case Basis::FreeDistances: return paintDistances(sheet, evidence);
    case Basis::OpenCells: sheet.shade({Qt::transparent, tint}, [&](Cell cell) { return maze.isOpen(cell); }); break;
    case Basis::RoomWithoutPockets: paintPockets(sheet, evidence); [[fallthrough]];
    case Basis::Room:
        if (countsColours(evidence))
            sheet.shade({Qt::transparent, sheet.theme().shadedSquare},
                        [&](Cell cell) { return evidence.counted[cell] && isShaded(cell); });
        else
            sheet.shade({Qt::transparent, tint}, [&](Cell cell) { return evidence.counted[cell]; });
        break;
    }
    numberCounted(sheet, maze, evidence, true);
}

void paintEvidenceAbove(const Sheet& sheet, const Maze& maze, const Evidence& evidence) {
    const Basis basis = entryOf(evidence.check.rule).basis;
    const QColor colour = colourOf(sheet, evidence);
    if (basis == Basis::Ruler)
        return paintRulerTicks(sheet, maze, evidence);
    if (basis == Basis::Chessboard)
        return;
    // D's square hides its number.
    const int atDoor =
        basis == Basis::FreeDistances ? evidence.distances[*maze.door()] : numberCounted(sheet, maze, evidence, false);
    if (atDoor > 0)
        paintTick(sheet, maze, *maze.door(), atDoor, colour);
    if (countsColours(evidence)) {
        const QRectF grid = sheet.rectOf(Area{{}, sheet.size()});
        sheet.drawLabel({grid.center().x(), grid.bottom() + 12},
                        words::colourCounts(evidence.count, coloursNeeded(evidence.here, evidence.left)), colour);
    }
}

} // namespace tempter
