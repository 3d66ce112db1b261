// The JSON after "0 0 0": each maze's title, notes, search settings and lesson page. Unknown keys are kept.
#pragma once

#include "formats/page.h"
#include "formats/read_error.h"
#include "search/settings.h"

#include <QJsonObject>

namespace tempter {

struct Tail;

// The latest. A file says the earliest version that can hold it.
inline constexpr int formatVersion = 2;

struct MazeDetails {
    QString title;
    QString notes;
    SearchSettings settings;
    QJsonObject unknownKeys;
    std::optional<Page> page;

    bool operator==(const MazeDetails&) const = default;
};

struct FileDetails {
    std::vector<MazeDetails> mazes; // may stop short of the last maze
    QJsonObject unknownKeys;
};

// Throws ReadError.
FileDetails readDetails(const Tail& tail, qsizetype mazeCount);
// One line of JSON, or nothing where everything is as by default.
QByteArray detailsText(const FileDetails& details);

} // namespace tempter
