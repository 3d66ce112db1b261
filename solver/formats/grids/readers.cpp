#include "formats/grids/readers.h"

#include "formats/word_reader.h"

#include <bit>

namespace tempter {
namespace {

QString cleaned(QString line) {
    if (std::ranges::all_of(std::as_const(line), [](QChar c) { return c.unicode() < 0x80; }))
        return line;
    line = withPlainCharacters(std::move(line));
    std::ranges::replace_if(line, [](QChar c) { return c.unicode() > 0x7f && c.isSpace(); }, QChar(u' '));
    line.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    return line.replace(u'−', u'-');
}

// Without what pasting adds: code fences, quoting, and odd spaces. The usual number of lines leaves room
// for blank ones between the rows.
NumberedLines allLines(LineReader& reader, std::size_t mostLines = std::size_t{4} * maxSide) {
    constexpr qsizetype mostCharacters = qsizetype{32} << 20;

    NumberedLines lines;
    qsizetype characters = 0;
    while (std::optional<QString> line = reader.next()) {
        characters += line->size() + 1;
        if (characters > mostCharacters)
            throw ReadError{reader.number(), fault::FileTooLarge{mostCharacters}};
        if (lines.size() == mostLines && line->isEmpty())
            continue;
        if (lines.size() == mostLines)
            throw ReadError{reader.number(), fault::TooManyRows{}};
        lines.push_back({reader.number(), cleaned(*std::move(line))});
    }
    const auto isQuoted = [](const NumberedLine& line) { return line.text.startsWith(u'>'); };
    if (std::ranges::count_if(lines, isQuoted) > 1 || std::ranges::all_of(lines, isQuoted))
        for (NumberedLine& line : lines)
            if (isQuoted(line))
                line.text.remove(0, line.text.startsWith("> ") ? 2 : 1);
    std::erase_if(lines, [](const NumberedLine& line) { return isFence(QStringView(line.text).trimmed()); });
    return lines;
}

} // namespace

SymbolGrid readSymbols(LineReader& lines, Format format) {
    switch (format) {
    case Format::MovingAi: return readMovingAi(allLines(lines));
    case Format::Numbers: return readNumbers(allLines(lines));
    case Format::Lists: return readLists(allLines(lines, std::size_t{maxSide + 4} * maxSide)); // a line a cell
    default: return readCharacters(allLines(lines));
    }
}

// A row has at most two letters besides X: those of the start and the door.
bool isText(QStringView line) {
    std::uint32_t letters = 0;
    for (const QChar c : line) {
        const int lower = c.unicode() | 0x20;
        if (c.unicode() > 0x7f && c.isLetter())
            return true;
        if (lower >= 'a' && lower <= 'z' && lower != 'x')
            letters |= 1U << (lower - 'a');
    }
    return std::popcount(letters) > 2 &&
           2 * std::ranges::count_if(line, [](QChar c) { return c.isLetterOrNumber() && c != u'X'; }) >
               std::ranges::count_if(line, [](QChar c) { return !QStringView(u" \t,;\"").contains(c); });
}

void keepRows(NumberedLines& lines, bool (*isRow)(QStringView), std::vector<Remark>& remarks) {
    const auto holdsRow = [&](const NumberedLine& line) { return isRow(line.text); };
    const auto first = std::ranges::find_if(lines, holdsRow);
    if (first == lines.end())
        throw ReadError{1, fault::NoMaze{}};
    const auto end = std::find_if(lines.rbegin(), lines.rend(), holdsRow).base();
    const auto hasText = [&](const NumberedLine& line) {
        return !holdsRow(line) && std::ranges::any_of(line.text, [](QChar c) { return c.isLetterOrNumber(); });
    };
    if (const auto among = std::find_if(first, end, hasText); among != end)
        throw ReadError{among->number, fault::TextAmongRows{among->text}};
    for (const auto& [from, to] : {std::pair(lines.begin(), first), std::pair(end, lines.end())})
        if (const auto skipped = std::find_if(from, to, hasText); skipped != to)
            remarks.push_back({Remark::Kind::SkippedLine, static_cast<double>(skipped->number)});
    lines = NumberedLines(first, end);
}

std::vector<LineNumber> numbersOf(const NumberedLines& lines) {
    std::vector<LineNumber> numbers(lines.size());
    std::ranges::transform(lines, numbers.begin(), &NumberedLine::number);
    return numbers;
}

} // namespace tempter
