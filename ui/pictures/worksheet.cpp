#include "pictures/worksheet.h"

#include "pictures/figure_painter.h"
#include "render/theme.h"
#include "words/phrases.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace tempter {
namespace {

struct Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

constexpr int columns = 2;
constexpr int perPage = 6;
constexpr int headHeight = 84;

void paintHead(QPainter& painter, int width, const QString& left, const QString& right) {
    QFont font;
    font.setPixelSize(18);
    painter.setFont(font);
    painter.setPen(lightTheme().text);
    QRect used;
    const QRect line(14, 0, width - 28, 44);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right, &used);
    font.setPixelSize(15);
    painter.setFont(font);
    painter.drawText(line.translated(0, line.height()), Qt::AlignTop,
                     Sheets::tr("A walk moves up, down, left or right from S, never enters a cell twice, and ends "
                                "as soon as it enters D."));
    font.setPixelSize(24);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(left, Qt::ElideRight, line.width() - used.width() - 20));
}

Figure figureOf(const MazeEntry& entry, std::size_t index, bool isAnswer, Seconds time) {
    const bool isComplete = entry.maze.isComplete();
    Figure figure = isAnswer && isComplete
                        ? answerFigure(entry, Clock::now() + std::chrono::duration_cast<Clock::duration>(time))
                        : mazeFigure(entry);
    if (isAnswer && !isComplete)
        figure.caption = {words::Tone::Problem, Sheets::tr("No answer"),
                          Sheets::tr("This maze has %1.").arg(words::missingMarkers(entry.maze))};
    figure.title = QString::number(index + 1) + ". " + figure.title;
    return figure;
}

} // namespace

std::optional<Worksheet> worksheetOf(std::span<const MazeEntry> entries, const QString& title, Seconds timeForAnswer,
                                     const Proceed& proceed) {
    Count undecided = 0;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setResolution(130); // which gives each figure about the room that it has on a screen
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    const QSize tile(pdf.width() / columns, (pdf.height() - headHeight) / (perPage / columns));
    for (std::size_t done = 0; done < 2 * entries.size(); ++done) {
        if (!proceed(static_cast<double>(done) / static_cast<double>(2 * entries.size())))
            return std::nullopt;
        const bool isAnswer = done >= entries.size();
        const std::size_t index = done % entries.size();
        const int place = static_cast<int>(index % perPage);
        if (place == 0 && done > 0)
            pdf.newPage();
        if (place == 0)
            paintHead(painter, pdf.width(), title,
                      isAnswer ? Sheets::tr("Answers") : Sheets::tr("Name: ______________________"));
        painter.save();
        painter.translate(QPoint(place % columns * tile.width(), headHeight + place / columns * tile.height()));
        const Figure figure = figureOf(entries[index], index, isAnswer, timeForAnswer);
        undecided += figure.isUndecided ? 1 : 0;
        paintFigure(painter, figure, tile - QSize(10, 10));
        painter.restore();
    }
    painter.end();
    return Worksheet{buffer.data(), undecided};
}

} // namespace tempter
