#include "lessons/page_dialog.h"

#include "kit/buttons.h"
#include "kit/labels.h"
#include "words/mistake_words.h"
#include "words/phrases.h"
#include "words/practice_words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tempter {
namespace {

class PageForm : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PageForm)

public:
    PageForm(QWidget* parent, const MazeDetails& details, int steps) : QDialog(parent), details_(details) {
        const Page& page = *details.page;
        const Question question = page.question.value_or(Question{});
        title_->setText(details.title);
        text_->setPlainText(details.notes);
        wording_->setText(question.text);
        wording_->setPlaceholderText(tr("Optional: the question in your own words"));
        explanation_->setPlainText(question.explanation);
        explanation_->setPlaceholderText(tr("Shown once it is answered. The solver checks the answer."));
        explanation_->setMaximumHeight(5 * fontMetrics().height());
        ask_->addItem(tr("None"));
        for (const Ask ask : allAsks)
            ask_->addItem(words::usualWording(ask, steps));
        mistake_->addItem(tr("None"));
        for (const Mistake mistake : allMistakes)
            mistake_->addItem(words::wordsFor(mistake).name);
        ask_->setCurrentIndex(page.question ? static_cast<int>(question.ask) + 1 : 0);
        mistake_->setCurrentIndex(page.mistake ? static_cast<int>(*page.mistake) + 1 : 0);
        const auto follow = [this] {
            wording_->setEnabled(ask_->currentIndex() > 0);
            explanation_->setEnabled(ask_->currentIndex() > 0);
        };
        connect(ask_, &QComboBox::currentIndexChanged, this, follow);
        follow();

        QLabel* moment = makeParagraph();
        moment->setText(tr("The page keeps this maze, these rules, event %1, and the panels and overlays now on show.")
                            .arg(words::number(page.at)));
        auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* form = new QFormLayout(this);
        form->addRow(moment);
        form->addRow(tr("&Title"), title_);
        form->addRow(tr("Te&xt"), text_);
        form->addRow(tr("&Question"), ask_);
        form->addRow(tr("&Wording"), wording_);
        form->addRow(tr("&Explanation"), explanation_);
        form->addRow(tr("&Bug lab"), mistake_);
        form->addRow(buttons);
        resize(620, 460);
    }

    MazeDetails details() const {
        MazeDetails details = details_;
        details.title = title_->text();
        details.notes = textOf(*text_);
        Page& page = *details.page;
        const QJsonObject unknownKeys = page.question.value_or(Question{}).unknownKeys;
        page.question.reset();
        page.mistake.reset();
        if (ask_->currentIndex() > 0)
            page.question = {allAsks[ask_->currentIndex() - 1], wording_->text(), textOf(*explanation_), unknownKeys};
        if (mistake_->currentIndex() > 0)
            page.mistake = allMistakes[mistake_->currentIndex() - 1];
        return details;
    }

private:
    MazeDetails details_;
    QLineEdit* title_ = new QLineEdit;
    QPlainTextEdit* text_ = makeTextEdit();
    QComboBox* ask_ = new QComboBox;
    QLineEdit* wording_ = new QLineEdit;
    QPlainTextEdit* explanation_ = makeTextEdit();
    QComboBox* mistake_ = new QComboBox;
};

} // namespace

std::optional<MazeDetails> askForPage(QWidget* parent, const QString& title, const MazeDetails& details, int steps) {
    PageForm form(parent, details, steps);
    form.setWindowTitle(title);
    return form.exec() == QDialog::Accepted ? std::optional(form.details()) : std::nullopt;
}

} // namespace tempter
