#include "reading.h"

#include "formats/grids/conventions.h"
#include "formats/maze_file.h"
#include "pictures/foreign.h"
#include "pictures/pixel_maze.h"
#include "support/mazes.h"
#include "words/errors.h"

#include <QBuffer>

namespace tempter::test {

SymbolGrid gridIn(QByteArray bytes, const QString& path) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    LineReader lines(buffer);
    return readForeign(buffer, lines, path).value().texts.at(0);
}

Maze read(QByteArray bytes, const QString& path) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    LineReader lines(buffer);
    const std::optional<Foreign> foreign = readForeign(buffer, lines, path);
    if (!foreign) {
        buffer.seek(0);
        return readMazeFile(buffer).file.entries.front().maze;
    }
    const SymbolGrid grid = foreign->texts.empty() ? readingOf(foreign->picture).grid : foreign->texts.front();
    const std::vector<Legend> legends = likelyLegends(grid);

    return mazeOf(grid, legends.front());
}

QString outcomeOf(const QByteArray& bytes) try { return picture(read(bytes)); } catch (const ReadError& error) {
    return words::onLine(error.line, words::describe(error.fault));
}

} // namespace tempter::test
