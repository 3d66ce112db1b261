// The formats with one character a cell: plain grids, and Moving AI's maps.
#include "formats/grids/readers.h"
#include "maze/area.h"

#include <QStringList>

namespace tempter {
namespace {

bool isBlank(const NumberedLine& line) {
    return QStringView(line.text).trimmed().isEmpty();
}

// Not a title, a rule under one, a setting such as "T = 4", or the size as two numbers.
bool isRow(QStringView line) {
    const QStringView text = line.trimmed();
    const auto isOnly = [&](QStringView characters) {
        return std::ranges::all_of(text, [&](QChar c) { return characters.contains(c); });
    };
    const bool isSize = isOnly(u"0123456789 x×") && !isOnly(u"0123") && !isOnly(u"x ") &&
                        text.count(u' ') - 2 * text.count(u" x ") - 2 * text.count(u" × ") < 2;
    return !isOnly(u"-=_") && !isText(text) && !isSize && !text.contains(u'=') && !text.endsWith(u':');
}

SymbolGrid gridOf(Format format, const NumberedLines& lines, int columns, std::vector<Remark> remarks) {
    SymbolGrid grid(format, {static_cast<int>(lines.size()), columns}, numbersOf(lines), std::move(remarks));
    forEachCell(grid.cells().size(), [&](Cell cell) {
        const QStringView row = lines[cell.row].text;
        grid.set(cell, cell.column < row.size() ? row.sliced(cell.column, 1) : u" ");
    });
    return grid;
}

// Where the floor is dots or digits, spaces may stand around the rows or between all their cells.
bool areSpacesLayout(const NumberedLines& lines) {
    qsizetype floor = 0;
    bool isUnbroken = true;
    bool isSpread = true;
    for (const NumberedLine& line : lines) {
        const QStringView text = QStringView(line.text).trimmed();
        floor += text.count(u'.') + text.count(u'0');
        isUnbroken = isUnbroken && !text.contains(u' ') && !text.contains(u'\t');
        for (qsizetype at = 0; at < text.size() && isSpread; ++at)
            isSpread = text[at].isSpace() == (at % 2 == 1);
    }
    return floor > 1 && (isUnbroken || isSpread);
}

// With a remark, since what they part may be two mazes.
void skipLines(NumberedLines& lines, bool (*isSkipped)(const NumberedLine&), std::vector<Remark>& remarks) {
    if (const auto first = std::ranges::find_if(lines, isSkipped); first != lines.end())
        remarks.push_back({Remark::Kind::BlankLine, static_cast<double>(first->number)});
    std::erase_if(lines, isSkipped);
}

// Where the floor is spaces, an empty line is a row of floor whose spaces were trimmed away. It is not if every row
// has one after it, or if it would breach a side wall.
void dropBlankLines(NumberedLines& lines, std::vector<Remark>& remarks) {
    const auto isSolid = [](const NumberedLine& line) { return !line.text.isEmpty() && !line.text.front().isSpace(); };
    const bool hasSideWall = std::ranges::all_of(lines, [&](const NumberedLine& line) {
        return line.text.isEmpty() || (isSolid(line) && line.text.front() == lines.front().text.front());
    });
    const auto empty = std::ranges::count_if(lines, [](const NumberedLine& line) { return line.text.isEmpty(); });
    if (hasSideWall || 2 * empty + 1 == std::ssize(lines))
        skipLines(lines, [](const NumberedLine& line) { return line.text.isEmpty(); }, remarks);
}

qsizetype widthOf(const NumberedLines& lines) {
    return std::ranges::max(lines, {}, [](const NumberedLine& line) { return line.text.size(); }).text.size();
}

} // namespace

SymbolGrid readCharacters(NumberedLines lines) {
    std::vector<Remark> remarks;
    NumberedLines rows = lines;
    keepRows(rows, isRow, remarks);
    if (areSpacesLayout(rows)) {
        skipLines(rows, isBlank, remarks);
        for (NumberedLine& row : rows)
            row.text.removeIf([](QChar c) { return c.isSpace(); });
        const qsizetype columns = rows.front().text.size();
        for (const NumberedLine& row : rows)
            if (row.text.size() != columns)
                throw ReadError{row.number, fault::RaggedRow{row.text.size(), columns}};
        return gridOf(Format::Characters, rows, static_cast<int>(columns), remarks);
    }

    // A line of spaces as wide as the maze, next to it, is a row too.
    const qsizetype columns = widthOf(rows);
    const auto isFloorRow = [&](const NumberedLine& line) { return line.text.size() == columns && isBlank(line); };
    const auto first = std::ranges::find(lines, rows.front().number, &NumberedLine::number);
    const auto end = first + std::ssize(rows);
    rows = NumberedLines(std::find_if_not(std::reverse_iterator(first), lines.rend(), isFloorRow).base(),
                         std::find_if_not(end, lines.end(), isFloorRow));
    dropBlankLines(rows, remarks);
    if (const auto shorter =
            std::ranges::count_if(rows, [&](const NumberedLine& row) { return row.text.size() < columns; });
        shorter > 0)
        remarks.push_back({Remark::Kind::PaddedRows, static_cast<double>(shorter)});
    return gridOf(Format::Characters, rows, static_cast<int>(columns), remarks);
}

SymbolGrid readMovingAi(NumberedLines lines) {
    std::erase_if(lines, isBlank);
    const auto map =
        std::ranges::find_if(lines, [](const NumberedLine& line) { return line.text.trimmed().toLower() == "map"; });
    const auto valueOf = [&](const QString& key) {
        for (const NumberedLine& line : std::span(lines.begin(), map))
            if (const QStringList words = line.text.simplified().split(u' ');
                words.size() == 2 && words[0].toLower() == key)
                return words[1];
        throw ReadError{1, fault::MissingLine{key}};
    };
    const QString height = valueOf("height");
    const QString width = valueOf("width");
    if (map == lines.end())
        throw ReadError{1, fault::MissingLine{"map"}};
    const LineNumber header = lines.front().number;
    const Size size{height.toInt(), width.toInt()};
    if (!isAllowed(size))
        throw ReadError{header, fault::BadSize{height, width}};

    NumberedLines rows(map + 1, lines.end());
    if (std::ssize(rows) < size.rows)
        throw ReadError{lines.back().number, fault::MissingRows{static_cast<int>(rows.size()), size.rows, true}};
    if (std::ssize(rows) > size.rows)
        throw ReadError{rows[size.rows].number, fault::ExtraRow{size.rows, header}};
    for (int row = 0; row < size.rows; ++row)
        if (rows[row].text = rows[row].text.trimmed(); rows[row].text.size() != size.columns)
            throw ReadError{rows[row].number, fault::RowLength{row, rows[row].text.size(), size.columns}};
    return gridOf(Format::MovingAi, rows, size.columns, {});
}

} // namespace tempter
