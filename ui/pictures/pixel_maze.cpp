#include "pictures/pixel_maze.h"

#include "formats/grids/legend.h"
#include "maze/area.h"
#include "pictures/lattice.h"
#include "render/images.h"

#include <QBuffer>
#include <QImageReader>

namespace tempter {
namespace {

// Says that a picture is at one pixel a cell, however much it looks like a smaller maze scaled up.
constexpr QLatin1StringView unscaledKey("Tempter cell size");

void requireAllowed(QSize size) {
    if (size.width() > maxPictureSide || size.height() > maxPictureSide)
        throw ReadError{0, fault::PictureTooLarge{maxPictureSide}};
}

Role roleOf(QRgb pixel) {
    constexpr int vivid = 64;
    if (qAlpha(pixel) < 128)
        return Role::Floor;
    if (qGreen(pixel) > qRed(pixel) + vivid && qGreen(pixel) > qBlue(pixel) + vivid / 2)
        return Role::Start;
    if (qRed(pixel) > std::max(qGreen(pixel), qBlue(pixel)) + vivid)
        return Role::Door;
    return qGray(pixel) < 128 ? Role::Wall : Role::Floor;
}

Grid<Role> rolesOf(const QImage& picture) {
    Grid<Role> roles({picture.height(), picture.width()});
    for (int row = 0; row < picture.height(); ++row) { // a row at a time, to spare a second copy of it all
        const QImage line = allocated(picture.copy(0, row, picture.width(), 1).convertToFormat(QImage::Format_ARGB32));
        const auto* pixels = reinterpret_cast<const QRgb*>(line.constScanLine(0));
        std::transform(pixels, pixels + picture.width(), &roles[{row, 0}], roleOf);
    }
    return roles;
}

// A dab of paint may cover several cells. Its middle one is meant, unless there are several dabs.
void shrinkDab(Grid<Role>& roles, Role role) {
    std::vector<Cell> cells;
    forEachCell(roles.size(), [&](Cell cell) {
        if (roles[cell] == role)
            cells.push_back(cell);
    });
    if (cells.size() < 2)
        return;
    const Cell middle = cells[cells.size() / 2];
    const auto isApart = [&](Cell cell) {
        const auto isDab = [&](Move move) {
            return roles.size().contains(neighbour(cell, move)) && roles[neighbour(cell, move)] == role;
        };
        return distance(cell, middle) > 2 * std::sqrt(cells.size()) || std::ranges::none_of(allMoves, isDab);
    };
    if (std::ranges::any_of(cells, isApart))
        return;
    for (const Cell cell : cells)
        roles[cell] = cell == middle ? role : Role::Floor;
}

} // namespace

bool holdsPicture(QIODevice& device) {
    QByteArray head = device.peek(32);
    // Every bitmap format has a control byte near its start. Asking Qt about plain text would load its plug-ins.
    if (std::ranges::none_of(head, [](char byte) { return byte >= 0 && byte < '\t'; }))
        return false;
    QBuffer buffer(&head);
    buffer.open(QIODevice::ReadOnly);
    return !QImageReader::imageFormat(&buffer).isEmpty();
}

QImage readPicture(QIODevice& device) {
    QImageReader::setAllocationLimit(513); // megabytes: the largest picture at 16 bits a channel
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    requireAllowed(reader.size());
    QImage picture = reader.read();
    if (picture.isNull())
        throw ReadError{0, fault::Unreadable{reader.errorString()}};
    return picture;
}

SymbolGrid symbolsOf(const QImage& picture, std::optional<double> cellPixels) {
    requireAllowed(picture.size());
    const Grid<Role> pixels = rolesOf(picture);
    if (!cellPixels && picture.text(unscaledKey) == "1")
        cellPixels = 1;
    const Lattice lattice = cellPixels ? latticeOf(pixels, *cellPixels) : findLattice(pixels);
    SymbolGrid grid(Format::Picture, lattice.cells, {}, {{Remark::Kind::CellPixels, lattice.pitch()}});
    Grid<Role> roles(lattice.cells);
    forEachCell(lattice.cells, [&](Cell cell) { roles[cell] = pixels[lattice.centreOf(cell)]; });
    shrinkDab(roles, Role::Start);
    shrinkDab(roles, Role::Door);
    constexpr std::array<QStringView, allRoles.size()> names{u"dark", u"light", u"green", u"red"};
    forEachCell(lattice.cells, [&](Cell cell) { grid.set(cell, names[static_cast<int>(roles[cell])]); });
    return grid;
}

QImage pixelsOf(const Maze& maze) {
    QImage image = allocated({maze.size().columns, maze.size().rows, QImage::Format_Indexed8});
    image.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255), qRgb(0, 255, 0), qRgb(255, 0, 0)});
    forEachCell(maze.size(),
                [&](Cell cell) { image.scanLine(cell.row)[cell.column] = static_cast<uchar>(roleAt(maze, cell)); });
    image.setText(unscaledKey, "1");
    return image;
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "png")) // writing to memory fails only for want of it
        throw std::bad_alloc();
    return buffer.data();
}

} // namespace tempter
