// What makes a maze a page of a lesson. The page's title and text are the maze's title and notes.
#pragma once

#include "learn/question.h"
#include "mistakes/mistake.h"

#include <QJsonObject>

#include <set>

namespace tempter {

// What a page can put on show: panels, and then what lies over the maze.
enum class Aid : std::uint8_t { Rules, Bars, Tree, Code, Stack, Strip, Chessboard, Distance, Heat, Untried, Walk };
inline constexpr std::array allAids{Aid::Rules,      Aid::Bars,     Aid::Tree, Aid::Code,    Aid::Stack, Aid::Strip,
                                    Aid::Chessboard, Aid::Distance, Aid::Heat, Aid::Untried, Aid::Walk};

struct Question {
    Ask ask = Ask::Verdict;
    QString text;        // empty for the usual wording
    QString explanation; // shown once it is answered
    QJsonObject unknownKeys;

    bool operator==(const Question&) const = default;
};

struct Page {
    Position at = 0; // the end, if the search is shorter
    std::set<Aid> aids;
    std::optional<Question> question;
    std::optional<Mistake> mistake; // offered in the bug lab
    QJsonObject unknownKeys;

    bool operator==(const Page&) const = default;
};

struct Fields;

// Throws ReadError.
Page readPage(Fields fields);
QJsonObject jsonOf(const Page& page);

} // namespace tempter
