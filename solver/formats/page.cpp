#include "formats/page.h"

#include "formats/fields.h"
#include "timeline/request.h"

#include <QJsonArray>

namespace tempter {
namespace {

std::string_view nameOf(Aid aid) {
    constexpr std::array names{"rules",      "bars",     "tree", "code",    "stack", "strip",
                               "chessboard", "distance", "heat", "untried", "walk"};
    return names[static_cast<int>(aid)];
}

std::string_view nameOf(Ask ask) {
    constexpr std::array names{"verdict", "shortest", "longest", "walks", "entered", "next"};
    return names[static_cast<int>(ask)];
}

template <typename Value, std::size_t count>
Value named(const std::array<Value, count>& all, const Fields& fields, const QString& key, const QJsonValue& name) {
    for (const Value value : all)
        if (name.toString().toStdString() == nameOf(value))
            return value;
    fields.reject(key, name);
}

Question readQuestion(Fields fields) {
    const QJsonValue asks = fields.take("asks", QJsonValue::String);
    Question question{asks.isUndefined() ? Ask::Verdict : named(allAsks, fields, "asks", asks),
                      fields.take("text", QJsonValue::String).toString(),
                      fields.take("explanation", QJsonValue::String).toString()};
    question.unknownKeys = fields.object;
    return question;
}

QJsonObject jsonOf(const Question& question) {
    QJsonObject object = question.unknownKeys;
    object["asks"] = QString::fromUtf8(nameOf(question.ask));
    if (!question.text.isEmpty())
        object["text"] = question.text;
    if (!question.explanation.isEmpty())
        object["explanation"] = question.explanation;
    return object;
}

} // namespace

Page readPage(Fields fields) {
    Page page;
    if (const QJsonValue at = fields.object.take("at"); !at.isUndefined()) {
        page.at = at == "end" ? theEnd : at.toInteger(-1);
        if (page.at < 0)
            fields.reject("at", at);
    }
    for (const QJsonValue name : fields.take("show", QJsonValue::Array).toArray())
        page.aids.insert(named(allAids, fields, "show", name));
    if (const QJsonValue question = fields.take("question", QJsonValue::Object); question.isObject())
        page.question = readQuestion(fields.inside(question));
    if (const QJsonValue name = fields.take("mistake", QJsonValue::String); name.isString())
        page.mistake = named(allMistakes, fields, "mistake", name);
    page.unknownKeys = fields.object;
    return page;
}

QJsonObject jsonOf(const Page& page) {
    QJsonObject object = page.unknownKeys;
    object["at"] = page.at == theEnd ? QJsonValue("end") : QJsonValue(qint64{page.at});
    QJsonArray names;
    for (const Aid aid : page.aids)
        names.append(QString::fromUtf8(nameOf(aid)));
    object["show"] = names;
    if (page.question)
        object["question"] = jsonOf(*page.question);
    if (page.mistake)
        object["mistake"] = QString::fromUtf8(nameOf(*page.mistake));
    return object;
}

} // namespace tempter
