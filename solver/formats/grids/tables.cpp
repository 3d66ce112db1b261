// The formats with separators between the cells: spreadsheets' number grids, and nested lists.
#include "formats/grids/readers.h"
#include "maze/area.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace tempter {
namespace {

struct Row {
    LineNumber line = 0;
    std::vector<QStringView> cells; // without the empty ones at the end
    qsizetype written = 0;          // with them
};

QStringView bare(QStringView cell) {
    const auto isWrapping = [](QChar c) { return c.isSpace() || c == u'"' || c == u'\''; };
    while (!cell.isEmpty() && isWrapping(cell.front()))
        cell = cell.sliced(1);
    while (!cell.isEmpty() && isWrapping(cell.back()))
        cell.chop(1);
    if (cell.size() < 3 || !cell.back().isDigit())
        return cell;
    // 1.0 and 1.000e+00, as numerical libraries write them.
    QStringView number = cell.size() > 4 && cell.endsWith(u"e+00", Qt::CaseInsensitive) ? cell.chopped(4) : cell;
    const QStringView whole = number;
    while (number.size() > 1 && number.back() == u'0')
        number.chop(1);
    return number.back() == u'.' && number.size() > 1 ? number.chopped(1) : whole.contains(u'.') ? cell : whole;
}

Row rowOf(LineNumber line, QStringView text, QChar separator) {
    Row row{line};
    for (const QStringView part :
         qTokenize(text, separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts)) {
        ++row.written;
        if (const QStringView cell = bare(part); !cell.isEmpty()) {
            if (row.written > maxSide + 2)
                throw ReadError{line, fault::TooManyColumns{}};
            row.cells.resize(row.written - 1);
            row.cells.push_back(cell);
        }
    }
    return row;
}

// An empty cell is floor only in a sheet that has no 0; beside zeros it is more likely a slip.
bool hasZero(const std::vector<Row>& rows) {
    return std::ranges::any_of(
        rows, [](const Row& row) { return std::ranges::find(row.cells, QStringView(u"0")) != row.cells.end(); });
}

void dropFirstColumn(std::vector<Row>& rows) {
    for (Row& row : rows) {
        if (!row.cells.empty())
            row.cells.erase(row.cells.begin());
        --row.written;
    }
}

// The last of 0, 1, 2… or 1, 2, 3… or A, B, C…, as a number, if the labels are such a run. Three letters or more cannot
// be cells, so they count as the highest.
std::optional<qsizetype> lastOfRun(std::span<const QStringView> labels) {
    const auto valueOf = [](QStringView label) {
        if (label.isEmpty() || !label.front().isLetter())
            return label == u"0" || label.toInt() > 0 ? label.toInt() : -1;
        int value = 0;
        for (const QChar c : label.left(3))
            value = value * 26 + c.toUpper().unicode() - u'A' + 1;
        return value;
    };
    const int first = labels.empty() ? -1 : valueOf(labels.front());
    if (first != 0 && first != 1)
        return std::nullopt;
    for (int index = 0; index < std::ssize(labels); ++index)
        if (valueOf(labels[index]) != first + index ||
            labels[index].front().isLetter() != labels.front().front().isLetter())
            return std::nullopt;
    return labels.front().front().isLetter() && labels.size() > 2 ? maxSide : first + std::ssize(labels) - 1;
}

// A run that stays within 0 to 3 could be cells, so it counts as labels only beside an empty or named corner.
void dropLabels(std::vector<Row>& rows, bool namesIndex, std::vector<Remark>& remarks) {
    constexpr int highestCell = 3;
    const auto firstCells = [&](std::size_t from) {
        std::vector<QStringView> cells;
        for (const Row& row : std::span(rows).subspan(from))
            cells.push_back(row.cells.empty() ? QStringView() : row.cells.front());
        return cells;
    };
    const std::span top = rows.front().cells;
    if (top.empty())
        return;
    const bool hasCorner = (top.front().isEmpty() || top.front().size() > 1) && top.front() != u"-1" &&
                           lastOfRun(top.subspan(1)) && lastOfRun(firstCells(1));
    if (hasCorner || lastOfRun(top) > highestCell) {
        remarks.push_back({Remark::Kind::HeaderRow, static_cast<double>(rows.front().line)});
        rows.erase(rows.begin());
    }
    const std::optional<qsizetype> lastIndex = lastOfRun(firstCells(0));
    if (hasCorner || lastIndex > highestCell || (namesIndex && lastIndex > 0)) {
        remarks.push_back({Remark::Kind::IndexColumn});
        dropFirstColumn(rows);
    }
}

SymbolGrid gridOf(Format format, const std::vector<Row>& rows, std::vector<Remark> remarks) {
    if (rows.empty())
        throw ReadError{1, fault::NoMaze{}};
    const auto columns = std::ssize(std::ranges::max(rows, {}, [](const Row& row) { return row.cells.size(); }).cells);
    const bool isEmptyFloor = !hasZero(rows);
    std::vector<LineNumber> lines;
    for (const Row& row : rows) {
        const qsizetype cells = !isEmptyFloor
                                    ? std::ranges::count_if(row.cells, [](QStringView cell) { return !cell.isEmpty(); })
                                    : row.written;
        if (cells < columns)
            throw ReadError{row.line, fault::RaggedRow{cells, columns}};
        lines.push_back(row.line);
    }
    SymbolGrid grid(format, {static_cast<int>(rows.size()), static_cast<int>(columns)}, std::move(lines),
                    std::move(remarks));
    forEachCell(grid.cells().size(), [&](Cell cell) {
        const std::vector<QStringView>& cells = rows[cell.row].cells;
        grid.set(cell, cell.column < std::ssize(cells) ? cells[cell.column] : QStringView());
    });
    return grid;
}

// Some cell is a single character or a number, and, where only spaces part them, few are words.
bool isTableRow(QStringView line) {
    int words = 0;
    int cells = 0;
    line = line.left(200);
    const bool hasFields = std::ranges::any_of(line, [](QChar c) { return c == u',' || c == u';' || c == u'\t'; });
    const auto isSeparator = [&](QChar c) {
        return c == u',' || c == u';' || c == u'\t' || (!hasFields && c.isSpace());
    };
    for (const auto* from = line.begin(); from != line.end();) {
        const auto* to = std::find_if(from, line.end(), isSeparator);
        if (const QStringView cell = bare({from, to}); !cell.isEmpty())
            ++(cell.size() > 1 && cell.front().isLetter() ? words : cells);
        from = to == line.end() ? to : to + 1;
    }
    return cells > 0 && (hasFields || cells > 2 * words);
}

// Not a JSON parser, since people's lists have trailing commas, single quotes and bare letters.
struct ListReader {
    std::vector<Row> rows;
    int depth = 0;
    bool isAfterValue = false; // so that a comma may come
    bool isOver = false;

    // Returns what follows the closing bracket.
    QStringView read(LineNumber line, QStringView text) {
        while (!isOver) {
            const auto* mark = std::ranges::find_if(text, [](QChar c) { return c == u'[' || c == u']' || c == u','; });
            if (const QStringView cell = bare({text.begin(), mark}); !cell.isEmpty())
                addCell(line, cell);
            if (mark == text.end())
                return {};
            addMark(line, *mark);
            text = {mark + 1, text.end()};
        }
        return text;
    }

    void addCell(LineNumber line, QStringView cell) {
        if (depth != 2 || std::exchange(isAfterValue, true))
            throw ReadError{line, fault::BadLists{}};
        if (++rows.back().written > maxSide)
            throw ReadError{line, fault::TooManyColumns{}};
        rows.back().cells.push_back(cell);
    }

    void addMark(LineNumber line, QChar mark) {
        if (mark == u'[' ? depth == 2 : mark == u',' && !isAfterValue)
            throw ReadError{line, fault::BadLists{}};
        isAfterValue = mark == u']';
        if (mark == u',')
            return;
        depth += mark == u'[' ? 1 : -1;
        isOver = depth == 0;
        if (depth == 2)
            rows.push_back({line});
        if (std::ssize(rows) > maxSide)
            throw ReadError{line, fault::TooManyRows{}};
    }
};

} // namespace

SymbolGrid readNumbers(NumberedLines lines) {
    const auto firstRow = std::ranges::find_if(lines, [](const NumberedLine& line) { return isTableRow(line.text); });
    const QString above = firstRow == lines.begin() ? QString() : firstRow[-1].text;
    std::vector<Remark> remarks;
    keepRows(lines, isTableRow, remarks);
    QChar separator = u' ';
    for (const QChar candidate : {u'\t', u',', u';'})
        if (QStringView(lines.front().text).trimmed().contains(candidate) || lines.front().text.startsWith(candidate))
            separator = candidate;
    std::vector<Row> rows;
    for (const NumberedLine& line : lines)
        rows.push_back(rowOf(line.number, line.text, separator));
    const bool isEmptyFloor = !hasZero(rows);
    std::erase_if(rows, [&](const Row& row) { return row.cells.empty() && (!isEmptyFloor || row.written < 2); });
    const auto beginsEmpty = [](const Row& row) { return row.cells.empty() || row.cells.front().isEmpty(); };
    while (!rows.empty() && std::ranges::all_of(rows, beginsEmpty)) // a maze that did not begin in the first column
        dropFirstColumn(rows);
    // Such as ",V1,V2" or "id,c1,c2", where the corner is not named like the columns.
    const Row names = rowOf(0, above, separator);
    const auto isNumbered = [](QStringView name) { return !name.isEmpty() && name.back().isDigit(); };
    const bool namesIndex = names.cells.size() > 1 &&
                            (names.cells[0].isEmpty() || (!isNumbered(names.cells[0]) && isNumbered(names.cells[1])));
    if (!rows.empty())
        dropLabels(rows, namesIndex, remarks);
    return gridOf(Format::Numbers, rows, remarks);
}

SymbolGrid readLists(const NumberedLines& lines) {
    // "[[", or a "[" that ends its line; not the first of "grid[i][j]".
    static const QRegularExpression opening(R"(\[\s*(\[|$))");
    const auto first =
        std::ranges::find_if(lines, [](const NumberedLine& line) { return line.text.contains(opening); });
    ListReader reader;
    std::vector<Remark> remarks;
    for (auto line = first; line != lines.end() && remarks.empty(); ++line) {
        const QStringView rest =
            reader.read(line->number, QStringView(line->text).sliced(line == first ? line->text.indexOf(opening) : 0));
        if (rest.contains(u"[[")) // another example
            remarks.push_back({Remark::Kind::SkippedLine, static_cast<double>(line->number)});
    }
    if (!reader.isOver)
        throw ReadError{lines.empty() ? 1 : lines.back().number, fault::BadLists{}};
    return gridOf(Format::Lists, reader.rows, remarks);
}

} // namespace tempter
