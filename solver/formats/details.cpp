#include "formats/details.h"

#include "formats/fields.h"
#include "formats/judge_reader.h"

namespace tempter {
namespace {

bool needsVersion2(const MazeDetails& maze) {
    return maze.page && maze.page->question && maze.page->question->ask == Ask::Choice;
}

MazeDetails readMaze(Fields fields) {
    MazeDetails details;
    details.title = fields.take("title", QJsonValue::String).toString();
    details.notes = fields.take("notes", QJsonValue::String).toString();
    if (const QJsonValue names = fields.take("rules", QJsonValue::Array); names.isArray()) {
        details.settings.rules = {};
        for (const QJsonValue name : names.toArray()) {
            const std::optional<Rule> rule = ruleNamed(name.toString().toStdString());
            if (!rule)
                fields.reject("rules", name);
            details.settings.rules = details.settings.rules.with(*rule);
        }
    }
    if (const QJsonValue letters = fields.take("order", QJsonValue::String); letters.isString()) {
        const std::optional<Order> order = orderNamed(letters.toString().toUpper().toStdString());
        if (!order)
            fields.reject("order", letters);
        details.settings.order = *order;
    }
    if (const QJsonValue page = fields.take("page", QJsonValue::Object); page.isObject())
        details.page = readPage(fields.inside(page));
    details.unknownKeys = fields.object;
    return details;
}

QJsonObject jsonOf(const MazeDetails& details) {
    const SearchSettings defaults;
    QJsonObject object = details.unknownKeys;
    if (!details.title.isEmpty())
        object["title"] = details.title;
    if (!details.notes.isEmpty())
        object["notes"] = details.notes;
    if (details.settings.rules != defaults.rules) {
        QJsonArray names;
        for (const RuleEntry& entry : ruleTable)
            if (details.settings.rules.contains(entry.rule))
                names.append(QString::fromUtf8(entry.name));
        object["rules"] = names;
    }
    if (details.settings.order != defaults.order)
        object["order"] = QString::fromStdString(lettersOf(details.settings.order));
    if (details.page)
        object["page"] = jsonOf(*details.page);
    return object;
}

} // namespace

FileDetails readDetails(const Tail& tail, qsizetype mazeCount) {
    if (tail.json.isEmpty())
        return {};
    const QByteArray json = tail.json.trimmed().toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw ReadError{tail.jsonLine + json.left(error.offset).count('\n'), fault::BadJson{error.errorString()}};

    Fields fields{document.object(), tail.jsonLine, std::nullopt};
    const QJsonValue version = fields.take("tempter", QJsonValue::Double);
    if (version.toInteger() > formatVersion)
        throw ReadError{tail.jsonLine, fault::NewerVersion{version.toInteger()}};
    if (!version.isUndefined() && version.toInteger() < 1)
        fields.reject("tempter", version);

    const QJsonArray mazes = fields.take("mazes", QJsonValue::Array).toArray();
    if (mazes.size() > mazeCount)
        throw ReadError{tail.jsonLine, fault::TooManyDetails{mazes.size(), mazeCount}};
    FileDetails details{.unknownKeys = fields.object};
    for (const QJsonValue maze : mazes) {
        if (!maze.isObject())
            fields.reject("mazes", maze);
        details.mazes.push_back(readMaze({maze.toObject(), tail.jsonLine, std::ssize(details.mazes)}));
    }
    return details;
}

QByteArray detailsText(const FileDetails& details) {
    const auto isPlain = [](const MazeDetails& maze) { return maze == MazeDetails{}; };
    if (details.unknownKeys.isEmpty() && std::ranges::all_of(details.mazes, isPlain))
        return {};
    QJsonArray mazes;
    for (const MazeDetails& maze : details.mazes)
        mazes.append(jsonOf(maze));
    QJsonObject object = details.unknownKeys;
    object["tempter"] = std::ranges::any_of(details.mazes, needsVersion2) ? 2 : 1;
    object["mazes"] = mazes;
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace tempter
