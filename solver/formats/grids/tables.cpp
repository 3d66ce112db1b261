// The formats with separators between the cells: spreadsheets' number grids, and nested lists.
#include "formats/grids/readers.h"
#include "maze/area.h"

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
    // 1.0 and 1.000e+00, as numerical libraries write them.
    if (const qsizetype point = cell.size() > 2 ? cell.indexOf(u'.') : -1;
        point > 0 && cell.toDouble() == cell.first(point).toInt() && cell.back() == u'0')
        return cell.first(point);
    return cell;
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

// The last of 0, 1, 2… or 1, 2, 3… or A, B, C…, as a number, if the labels are such a run.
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
void dropLabels(std::vector<Row>& rows, bool hadTitleRow, std::vector<Remark>& remarks) {
    constexpr int highestCell = 3;
    const auto firstCells = [&](std::size_t from) {
        std::vector<QStringView> cells;
        for (const Row& row : std::span(rows).subspan(from))
            cells.push_back(row.cells.front());
        return cells;
    };
    const std::span top = rows.front().cells;
    const bool hasCorner = (top.front().isEmpty() || top.front().size() > 1) && top.front() != u"-1" &&
                           lastOfRun(top.subspan(1)) && lastOfRun(firstCells(1));
    if (hasCorner || lastOfRun(top) > highestCell) {
        remarks.push_back({Remark::Kind::HeaderRow, static_cast<double>(rows.front().line)});
        rows.erase(rows.begin());
    }
    const std::optional<qsizetype> lastIndex = lastOfRun(firstCells(0));
    if (hasCorner || lastIndex > highestCell || (hadTitleRow && lastIndex > 0)) {
        remarks.push_back({Remark::Kind::IndexColumn});
        for (Row& row : rows) {
            row.cells.erase(row.cells.begin());
            --row.written;
        }
    }
}

SymbolGrid gridOf(Format format, const std::vector<Row>& rows, std::vector<Remark> remarks) {
    if (rows.empty())
        throw ReadError{1, fault::NoMaze{}};
    const auto columns = std::ssize(std::ranges::max(rows, {}, [](const Row& row) { return row.cells.size(); }).cells);
    // An empty cell is floor only in a sheet that has no 0; beside zeros it is more likely a slip.
    const bool hasZero =
        std::ranges::any_of(rows, [](const Row& row) { return std::ranges::count(row.cells, QStringView(u"0")) > 0; });
    std::vector<LineNumber> lines;
    for (const Row& row : rows) {
        const qsizetype cells =
            hasZero ? std::ranges::count_if(row.cells, [](QStringView cell) { return !cell.isEmpty(); }) : row.written;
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

// Some cell is a single character or a number, and few are words.
bool isTableRow(QStringView line) {
    int words = 0;
    int cells = 0;
    const auto isSeparator = [](QChar c) { return c == u',' || c == u';' || c.isSpace(); };
    line = line.left(200);
    for (const auto* from = line.begin(); from != line.end();) {
        const auto* to = std::find_if(from, line.end(), isSeparator);
        if (const QStringView cell = bare({from, to}); !cell.isEmpty())
            ++(cell.size() > 1 && cell.front().isLetter() ? words : cells);
        from = to == line.end() ? to : to + 1;
    }
    return cells > 0 && (words == 0 || cells > 2 * words);
}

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
        if (Row row = rowOf(line.number, line.text, separator); !row.cells.empty())
            rows.push_back(std::move(row));
    while (!rows.empty() && std::ranges::all_of(rows, [](const Row& row) { return row.cells.front().isEmpty(); })) {
        for (Row& row : rows) { // a maze that did not begin in the sheet's first column
            row.cells.erase(row.cells.begin());
            --row.written;
        }
    }
    const Row names = rowOf(0, above, separator);
    if (!rows.empty())
        dropLabels(rows, names.cells.size() > 1 && names.cells.front().isEmpty(), remarks);
    return gridOf(Format::Numbers, rows, remarks);
}

SymbolGrid readLists(const NumberedLines& lines) {
    std::vector<Row> rows;
    std::vector<Remark> remarks;
    int depth = 0;
    bool isOver = false;
    const auto addCells = [&](QStringView text, LineNumber line) {
        const Row part = rowOf(line, text, u',');
        std::ranges::copy_if(part.cells, std::back_inserter(rows.back().cells),
                             [](QStringView cell) { return !cell.isEmpty(); });
        rows.back().written = std::ssize(rows.back().cells);
    };
    for (const NumberedLine& line : lines) {
        QStringView rest = line.text;
        while (!isOver) {
            const auto* bracket = std::ranges::find_if(rest, [](QChar c) { return c == u'[' || c == u']'; });
            if (depth == 2)
                addCells({rest.begin(), bracket}, line.number);
            if (bracket == rest.end())
                break;
            depth += *bracket == u'[' ? 1 : -1;
            if (depth < 0 || depth > 2 || std::ssize(rows) > maxSide)
                throw ReadError{line.number, depth > 2 || depth < 0 ? Fault(fault::BadLists{}) : fault::TooManyRows{}};
            if (depth == 2)
                rows.push_back({line.number});
            isOver = depth == 0;
            rest = {bracket + 1, rest.end()};
        }
        if (isOver && remarks.empty() && rest.contains(u"[["))
            remarks.push_back({Remark::Kind::SkippedLine, static_cast<double>(line.number)});
    }
    if (!isOver)
        throw ReadError{lines.empty() ? 1 : lines.back().number, fault::BadLists{}};
    return gridOf(Format::Lists, rows, remarks);
}

} // namespace tempter
