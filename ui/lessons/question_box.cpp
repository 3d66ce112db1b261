#include "lessons/question_box.h"

#include "kit/action.h"
#include "kit/buttons.h"
#include "kit/labels.h"
#include "learn/question.h"
#include "words/practice_words.h"
#include "workspace/lesson.h"

#include <QFrame>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace tempter {
namespace {

class QuestionBox : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(QuestionBox)

public:
    explicit QuestionBox(Lesson& lesson)
        : lesson_(lesson), wording_(makeParagraph()), number_(new QLineEdit), outcome_(makeParagraph()),
          explanation_(makeParagraph()) {
        setObjectName("question");
        outcome_->setObjectName("outcome");
        QFont bold;
        bold.setBold(true);
        wording_->setFont(bold);
        outcome_->setFont(bold);
        verdicts_ = makeChoices({{"YES", Verdict::Yes}, {"NO", Verdict::No}});
        std::vector<std::pair<QString, Reply>> turns;
        turns.reserve(allTurns.size());
        for (const Turn turn : allTurns)
            turns.emplace_back(words::titleOf(turn), turn);
        turns_ = makeChoices(turns);
        numbers_ = makeNumberField();
        giveUp_ = makeLink(makeAction(this, {tr("Show Me")}, [this] { lesson_.reply(std::nullopt); }));

        auto* layout = new QVBoxLayout(this);
        for (QWidget* part :
             std::initializer_list<QWidget*>{wording_, verdicts_, turns_, numbers_, outcome_, explanation_})
            layout->addWidget(part);
        layout->addWidget(giveUp_, 0, Qt::AlignRight);
        connect(&lesson, &Lesson::changed, this, &QuestionBox::follow);
        connect(&lesson, &Lesson::pageOpened, number_, &QLineEdit::clear);
    }

private:
    static words::Caption outcomeOf(const Lesson& lesson) {
        const QString right = words::describe(lesson.rightReply());
        switch (lesson.quiz()) {
        case Lesson::Quiz::Right: return {words::Tone::Pass, tr("Correct: %1").arg(right)};
        case Lesson::Quiz::Close: return {words::Tone::Pass, tr("A good guess. The answer: %1").arg(right)};
        case Lesson::Quiz::Wrong: return {words::Tone::Cut, tr("Not quite. The answer: %1").arg(right)};
        case Lesson::Quiz::Shown: return {words::Tone::Step, tr("The answer: %1").arg(right)};
        case Lesson::Quiz::Unsolved: return {words::Tone::Problem, tr("The solver has no answer to this.")};
        case Lesson::Quiz::Checking: return {words::Tone::Plain, tr("Checking…")};
        case Lesson::Quiz::None:
        case Lesson::Quiz::Asking: return {};
        }
        Q_UNREACHABLE();
    }

    QWidget* makeChoices(const std::vector<std::pair<QString, Reply>>& choices) {
        auto* box = new QWidget;
        auto* grid = new QGridLayout(box);
        grid->setContentsMargins({});
        grid->setSpacing(4);
        for (const auto& [text, reply] : choices) {
            const int index = grid->count();
            const bool isAlone = index % 2 == 0 && index + 1 == std::ssize(choices);
            grid->addWidget(makeButton(makeAction(box, {text}, [this, given = reply] { lesson_.reply(given); })),
                            index / 2, index % 2, 1, isAlone ? 2 : 1);
        }
        return box;
    }

    QWidget* makeNumberField() {
        number_->setAccessibleName(tr("Your answer"));
        number_->setPlaceholderText(tr("A number"));
        number_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9][0-9,]{0,17}"), number_));
        number_->setProperty("keepsEnter", true);
        connect(number_, &QLineEdit::returnPressed, this, &QuestionBox::sendNumber);
        auto* box = new QWidget;
        auto* row = new QHBoxLayout(box);
        row->setContentsMargins({});
        row->addWidget(number_, 1);
        row->addWidget(makeButton(makeAction(box, {tr("Answer")}, [this] { sendNumber(); })));
        return box;
    }

    void sendNumber() {
        if (number_->hasAcceptableInput())
            lesson_.reply(Count{number_->text().remove(u',').toLongLong()});
        else
            number_->setFocus();
    }

    void follow() {
        const bool isAsked =
            lesson_.isOpen() && lesson_.quiz() != Lesson::Quiz::None && lesson_.details().page->question;
        setVisible(isAsked);
        if (!isAsked)
            return;
        const Question& question = *lesson_.details().page->question;
        const bool isAsking = lesson_.quiz() == Lesson::Quiz::Asking;
        wording_->setText(question.text.isEmpty() ? words::usualWording(question.ask, lesson_.problem().maze.steps())
                                                  : question.text);
        verdicts_->setVisible(isAsking && question.ask == Ask::Verdict);
        turns_->setVisible(isAsking && question.ask == Ask::Next);
        numbers_->setVisible(isAsking && question.ask != Ask::Verdict && question.ask != Ask::Next);
        giveUp_->setVisible(isAsking);
        const words::Caption outcome = outcomeOf(lesson_);
        outcome_->setText(outcome.title);
        outcome_->setVisible(!isAsking);
        setTone(*outcome_, outcome.tone);
        explanation_->setText(question.explanation);
        explanation_->setVisible(!isAsking && lesson_.quiz() != Lesson::Quiz::Checking &&
                                 !question.explanation.isEmpty());
    }

    Lesson& lesson_;
    QLabel* wording_;
    QLineEdit* number_;
    QWidget* verdicts_;
    QWidget* turns_;
    QWidget* numbers_;
    QWidget* giveUp_;
    QLabel* outcome_;
    QLabel* explanation_;
};

} // namespace

QWidget* makeQuestionBox(Lesson& lesson) {
    return new QuestionBox(lesson);
}

} // namespace tempter
