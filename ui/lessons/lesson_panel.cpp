#include "lessons/lesson_panel.h"

#include "kit/action.h"
#include "kit/buttons.h"
#include "kit/dock.h"
#include "kit/labels.h"
#include "lessons/question_box.h"
#include "workspace/lesson.h"
#include "workspace/shelf.h"
#include "workspace/workspace.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace tempter {
namespace {

class LessonPanel : public QStackedWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonPanel)

public:
    explicit LessonPanel(Workspace& work)
        : work_(work), lesson_(work.lesson), place_(makeLabel(LabelStyle::Quiet)), title_(makeLabel(LabelStyle::Title)),
          text_(makeParagraph()) {
        addWidget(makeList());
        addWidget(makePage());
        connect(&lesson_, &Lesson::changed, this, &LessonPanel::follow);
    }

    QSize sizeHint() const override { return {330, 400}; }

protected:
    // A large window is likely on a projector.
    void resizeEvent(QResizeEvent* event) override {
        const double reading = font().pointSizeF() * std::clamp(height() / 600.0, 1.1, 1.5);
        for (QLabel* label : text_->parentWidget()->findChildren<QLabel*>()) {
            QFont scaled = label->font();
            scaled.setPointSizeF(label == title_ ? 1.2 * reading : reading);
            label->setFont(scaled);
        }
        QStackedWidget::resizeEvent(event);
    }

private:
    QWidget* makeList() {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Lessons"));
        list->setFrameShape(QFrame::NoFrame);
        list->setSpacing(4);
        for (int index = 0; index < builtInLessons(); ++index)
            list->addItem(titleOfLesson(index));
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
            connect(list, signal, this, [this](const QModelIndex& index) { emit work_.lessonRequested(index.row()); });
        return list;
    }

    QWidget* makePage() {
        back_ = makeAction(this, {tr("Previous")}, [this] { lesson_.turn(Lesson::Turning::Backward); });
        next_ = makeAction(this, {tr("Next Page")}, [this] { goOn(); });
        restore_ = makeAction(this, {tr("Reset Page")}, [this] { lesson_.restorePage(); });
        restore_->setToolTip(tr("Brings back this page's maze, rules and moment"));
        lab_ = makeButton(makeAction(this, {tr("Open in the Bug Lab")},
                                     [this] { emit work_.labRequested(*lesson_.details().page->mistake); }));
        title_->setObjectName("pageTitle");
        title_->setWordWrap(true);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        place_->setObjectName("pageNumber");

        auto* sheet = new QWidget;
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins(12, 0, 12, 4);
        column->setSpacing(8);
        for (QWidget* part : std::initializer_list<QWidget*>{title_, text_, makeQuestionBox(lesson_), lab_})
            column->addWidget(part);
        column->addStretch();
        QScrollArea* scrolling = Dock::scrolling(sheet);
        scrolling->setMinimumWidth(270);
        connect(&lesson_, &Lesson::pageOpened, scrolling, [scrolling] { scrolling->verticalScrollBar()->setValue(0); });

        auto* top = new QHBoxLayout;
        top->setContentsMargins(12, 0, 6, 0);
        top->addWidget(place_, 1);
        top->addWidget(makeLink(restore_));
        top->addWidget(makeLink(makeAction(this, {tr("Leave")}, [this] { emit work_.leaveLessonRequested(); })));
        auto* bottom = new QHBoxLayout;
        bottom->setContentsMargins(12, 0, 12, 8);
        bottom->addWidget(makeButton(back_));
        bottom->addWidget(makeButton(next_), 1);
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(scrolling, 1);
        layout->addLayout(bottom);
        return page;
    }

    bool hasNextLesson() const { return lesson_.builtIn() && *lesson_.builtIn() + 1 < builtInLessons(); }

    void goOn() {
        if (lesson_.number() < lesson_.pages())
            lesson_.turn(Lesson::Turning::Forward);
        else if (hasNextLesson())
            emit work_.lessonRequested(*lesson_.builtIn() + 1);
        else
            emit work_.leaveLessonRequested();
    }

    void follow() {
        setCurrentIndex(lesson_.isOpen() ? 1 : 0);
        if (!lesson_.isOpen())
            return;
        place_->setText(tr("Page %1 of %2").arg(lesson_.number()).arg(lesson_.pages()));
        title_->setText(lesson_.details().title);
        text_->setText(lesson_.details().notes);
        lab_->setVisible(lesson_.details().page->mistake && lesson_.quiz() != Lesson::Quiz::Asking);
        restore_->setEnabled(!lesson_.isAsWritten());
        back_->setEnabled(lesson_.number() > 1);
        const QString last = hasNextLesson() ? tr("Next Lesson") : tr("Finish");
        setActionText(next_, lesson_.number() < lesson_.pages() ? tr("Next Page") : last);
    }

    Workspace& work_;
    Lesson& lesson_;
    QLabel* place_;
    QLabel* title_;
    QLabel* text_;
    QWidget* lab_;
    QAction* back_;
    QAction* next_;
    QAction* restore_;
};

} // namespace

QWidget* makeLessonPanel(Workspace& work) {
    return new LessonPanel(work);
}

} // namespace tempter
