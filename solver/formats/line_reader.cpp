#include "formats/line_reader.h"

#include <QFileDevice>

namespace tempter {

std::optional<QString> LineReader::next(qsizetype maxLength) {
    QString line;
    bool ended = false;
    while (!ended && (offset_ < text_.size() || readMore())) {
        if (std::exchange(afterReturn_, false) && text_.at(offset_) == u'\n') {
            ++offset_;
            continue;
        }
        const QStringView rest = QStringView(text_).sliced(offset_);
        const auto* end = std::ranges::find_if(rest, [](QChar c) { return c == u'\n' || c == u'\r'; });
        const QStringView part(rest.begin(), end);
        if (part.contains(QChar::Null) || (decoder_.hasError() && part.contains(QChar::ReplacementCharacter)))
            throw ReadError{number_ + 1, fault::NotText{}};
        if (line.size() + part.size() > maxLength)
            throw ReadError{number_ + 1, fault::LineTooLong{maxLength}};
        line += part;
        ended = end != rest.end();
        afterReturn_ = ended && *end == u'\r';
        offset_ += part.size() + (ended ? 1 : 0);
    }
    if (!ended && line.isEmpty())
        return std::nullopt;
    ++number_;
    return line;
}

bool LineReader::readMore() {
    text_.clear();
    offset_ = 0;
    while (text_.isEmpty()) {
        QByteArray bytes = readChunk();
        if (bytes.isEmpty())
            return false;
        if (!decoder_.isValid()) {
            constexpr qsizetype longestByteOrderMark = 4;
            while (bytes.size() < longestByteOrderMark) { // a pipe may hand over less at first
                const QByteArray more = readChunk();
                if (more.isEmpty())
                    break;
                bytes += more;
            }
            decoder_ = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        }
        text_ = decoder_(bytes);
    }
    return true;
}

QByteArray LineReader::readChunk() {
    constexpr qint64 chunkSize = 1 << 16;
    QByteArray bytes = device_.read(chunkSize);
    const auto* file = qobject_cast<const QFileDevice*>(&device_);
    if (file && file->error() != QFileDevice::NoError)
        throw ReadError{0, fault::Unreadable{file->errorString()}};
    return bytes;
}

} // namespace tempter
