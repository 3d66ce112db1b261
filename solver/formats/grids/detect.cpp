#include "formats/grids/readers.h"
#include "formats/word_reader.h"

#include <QRegularExpression>

namespace tempter {
namespace {

using Words = std::span<const QStringView>;

bool has(const QRegularExpression& pattern, const QString& text) {
    return pattern.match(text).hasMatch();
}

// Such as "0 1 S 0", or a header row that counts the columns.
bool isNumberRow(Words words) {
    const auto isCell = [](QStringView word) {
        return word.size() == 1 ? word.front().isLetterOrNumber() : word.front().isDigit() || isNumber(word);
    };
    return std::ranges::all_of(words, isCell) &&
           std::ranges::any_of(words, [](QStringView word) { return word.back().isDigit(); });
}

// Those that one line gives away.
std::optional<Format> formatShownBy(const QString& line) {
    // "type octile" or "height 49"; "grid = [[1,0"; "1,0,S" or ";0;1"; but not "3,4,5", which may be a judge header.
    static const QRegularExpression movingAi(R"(^\s*(type\s+octile|(height|width)\s+\d+)\s*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lists(R"((^|[=:`])\s*\[\s*(\[|$))");
    static const QRegularExpression separated(
        R"(^[\s">]*(-?[\d.eE+]+|\w)?[\s"]*[,;][\s",;]*(-?\d[\d.eE+]*|\w)[\s"]*([,;]|$))");
    static const QRegularExpression commaHeader(R"(^\s*\d+\s*[,;]\s*\d+\s*[,;]\s*\d+\s*$)");
    if (has(movingAi, line))
        return Format::MovingAi;
    if (has(lists, line))
        return Format::Lists;
    return has(separated, line) && !has(commaHeader, line) ? std::optional(Format::Numbers) : std::nullopt;
}

// A line of numbers may be a judge header or a number grid's first row; the next line tells.
class Detector {
public:
    std::optional<Format> see(const QString& line, Words words) {
        // "1 2 1 SD", or "Input: 3 4 5"
        static const QRegularExpression wholeCase(
            R"(\d\s+\d+\s+\d+\s+([.XxSsDd]{2}|[.Xx](\s|$)|[SsDd]\s[.XxSsDd])|:\s*\d+\s+\d+\s+\d+\s*$)");
        if (has(wholeCase, line) &&
            (!isNumberRow(words) || std::ssize(words) == 3 + qint64{words[0].toInt()} * words[1].toInt()))
            return Format::Judge;
        if (const std::optional<Format> shown = formatShownBy(line))
            return shown;
        if (isNumberRow(words) || words.front().contains(u',') || words.front().contains(u';'))
            return isText(line) ? std::nullopt : seeNumbers(line, words);
        static const QRegularExpression wall("[#%█]");
        if (isText(line) || (isProse(words.front()) && !has(wall, line)))
            return std::nullopt;
        if (numberLines_ == 0)
            return isNumber(words.front()) || words.front().startsWith(u'{') ? Format::Judge : Format::Characters;
        return words_ <= 2 && !isCells(words.front()) && !isNumber(words.front()) ? Format::Characters : Format::Judge;
    }

    Format atEnd() const {
        return numberLines_ == 1 && isGridRow_ && words_ != 3
                   ? (words_ == 1 && !hasSeparators_ ? Format::Characters : Format::Numbers)
                   : Format::Judge;
    }

private:
    std::optional<Format> seeNumbers(const QString& line, Words words) {
        // "0102", and "0 1 S" or "7,0.0,-1", which begins with an index
        static const QRegularExpression digits(R"(^[0-3SDEFG]{2,}$)");
        static const QRegularExpression cells(
            R"(^[\s>]*(\d+[\s,;]+)?((-?[0-3](\.0*([eE]\+00)?)?|[A-Za-z])([\s,;]+|$))+$)");
        const bool isAlike = numberLines_++ > 0 && (words.size() > 1) == (words_ > 1);
        words_ = words.size();
        hasSeparators_ = line.contains(u',') || line.contains(u';');
        const bool isUnbroken = words_ == 1 && !hasSeparators_;
        isGridRow_ = isUnbroken ? has(digits, words.front().toString()) : has(cells, line);
        if (!isAlike || !isGridRow_)
            return std::nullopt;
        return isUnbroken ? Format::Characters : Format::Numbers;
    }

    int numberLines_ = 0;
    // Of the latest such line.
    std::size_t words_ = 0;
    bool isGridRow_ = false;
    bool hasSeparators_ = false;
};

} // namespace

// A header with a row under it is judge text, whatever stands above. So a line that suggests another format does not
// settle it at once: to take judge text for a grid would lose its T.
Format detectFormat(LineReader& lines) {
    constexpr qsizetype enough = 200; // characters of a line
    constexpr qsizetype mostCharacters = 1 << 20;
    constexpr int linesToConfirm = 40;
    static const QRegularExpression cutWord(R"((?<=[\s,;])\S{0,30}$)");
    Detector detector;
    WordReader reader(lines);
    std::optional<Format> suggested;
    int linesSince = 0;
    bool isUnderHeader = false;
    qsizetype characters = 0;
    for (std::size_t ahead = 0; characters < mostCharacters && linesSince < linesToConfirm; ++ahead) {
        const std::optional<QString> line = lines.peek(ahead);
        if (!line)
            return suggested.value_or(detector.atEnd());
        if (ahead == 0 && line->trimmed() == "0 0 0" && !lines.hasTextBeyondPeeked()) // and the pipe may stay open
            return Format::Judge;
        characters += line->size() + 16;
        reader.split(line->size() > enough ? line->left(enough).remove(cutWord) : *line);
        const Words words = reader.rest();
        if (words.empty())
            continue;
        const bool isHeader = words.size() == 3 && std::ranges::all_of(words, isNumber);
        if (std::exchange(isUnderHeader, isHeader) && std::ranges::all_of(words, isCells))
            return Format::Judge;
        if (suggested)
            ++linesSince;
        else
            suggested = detector.see(joined(words, u" "), words);
        if (suggested == Format::Judge)
            break;
    }
    return suggested.value_or(Format::Judge);
}

} // namespace tempter
