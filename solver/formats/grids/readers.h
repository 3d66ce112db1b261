// The readers of text formats other than judge text. All throw ReadError.
#pragma once

#include "formats/grids/symbol_grid.h"
#include "formats/line_reader.h"

namespace tempter {

// Looks at as few lines as tell, and leaves them to be read. Text that is nothing else counts as judge text.
Format detectFormat(LineReader& lines);
// Any format but Judge and Picture.
SymbolGrid readSymbols(LineReader& lines, Format format);

struct NumberedLine {
    LineNumber number = 0;
    QString text;
};
using NumberedLines = std::vector<NumberedLine>;

SymbolGrid readCharacters(NumberedLines lines);
SymbolGrid readMovingAi(NumberedLines lines);
SymbolGrid readNumbers(NumberedLines lines);
SymbolGrid readLists(const NumberedLines& lines);

// A title or a remark, which could not be a row of a maze.
bool isText(QStringView line);
// Drops the lines above and below the rows, with a remark on the first that had text. Text among the rows is an error.
void keepRows(NumberedLines& lines, bool (*isRow)(QStringView), std::vector<Remark>& remarks);
std::vector<LineNumber> numbersOf(const NumberedLines& lines);

} // namespace tempter
