#include "pictures/foreign.h"

#include "formats/grids/readers.h"
#include "formats/grids/writers.h"
#include "pictures/pixel_maze.h"

namespace tempter {

SymbolGrid Foreign::symbols(std::optional<double> cellPixels) const {
    return text ? *text : symbolsOf(picture, cellPixels);
}

std::optional<Foreign> readForeign(QIODevice& device, LineReader& lines, const QString& path,
                                   std::optional<Format> format) {
    if (format ? format == Format::Picture : holdsPicture(device))
        return Foreign{.picture = readPicture(device)};
    if (const std::optional<Format> named = formatNamedBy(path);
        !format && (named == Format::Numbers || named == Format::MovingAi))
        format = named;
    if (!format)
        format = detectFormat(lines);
    return format == Format::Judge ? std::nullopt : std::optional(Foreign{readSymbols(lines, *format)});
}

QByteArray foreignBytes(const Maze& maze, Format format, const QString& path) {
    if (format == Format::Judge)
        return fileText({{{maze, {}}}, {}});
    return format == Format::Picture ? pngOf(pixelsOf(maze)) : gridText(maze, format, path);
}

} // namespace tempter
