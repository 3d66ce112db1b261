#include "panels/mazes_panel.h"

#include "document/document.h"
#include "panels/labels.h"
#include "panels/maze_list_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextDocument>
#include <QToolButton>

namespace tempter {

MazesPanel::MazesPanel(Document& document, const Answers& answers, const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), title_(new QLineEdit) {
    auto* list = new MazeListView(document, answers);
    list->addActions(actions);
    connect(list, &QListView::doubleClicked, this, &MazesPanel::startRenaming);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        if (action->icon().isNull())
            continue;
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setProperty("compact", true);
        buttons->addWidget(button);
    }
    buttons->setSpacing(0);

    auto* notes = new QPlainTextEdit;
    notes->setTabChangesFocus(true);
    notes->setFixedHeight(fontMetrics().height() * 4);
    auto* fields = new QVBoxLayout;
    fields->setContentsMargins(10, 0, 10, 8);
    fields->setSpacing(4);
    fields->addLayout(buttons);
    for (const auto& [name, field] : {std::pair<QString, QWidget*>{tr("Title"), title_}, {tr("Notes"), notes}}) {
        field->setAccessibleName(name);
        field->setAcceptDrops(false);
        fields->addWidget(makeLabel(LabelStyle::Quiet, name));
        fields->addWidget(field);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list, 1);
    layout->addLayout(fields);

    connect(title_, &QLineEdit::textEdited, &document,
            [&document](const QString& title) { document.rename(title, Run::Title); });
    connect(notes, &QPlainTextEdit::textChanged, &document, [&document, notes] {
        MazeDetails details = document.details();
        details.notes = textOf(*notes);
        document.editDetails(tr("Edit Notes"), details, Run::Notes);
    });
    const auto follow = [this, &document, notes] {
        title_->setPlaceholderText(document.list().titleAt(document.current()));
        if (title_->text() != document.details().title) {
            title_->setText(document.details().title);
            title_->setCursorPosition(0);
        }
        if (const QSignalBlocker blocker(notes); textOf(*notes) != document.details().notes)
            notes->setPlainText(document.details().notes);
    };
    connect(&document, &Document::committed, this, follow);
    follow();
}

void MazesPanel::startRenaming() {
    title_->setFocus();
    title_->selectAll();
}

} // namespace tempter
