#include "learn/bug_lab.h"

#include "learn/lab_column.h"
#include "panels/buttons.h"
#include "panels/caption_box.h"
#include "panels/labels.h"
#include "window/action.h"
#include "words/answer_words.h"
#include "words/mistake_words.h"
#include "words/phrases.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScreen>

namespace tempter {
namespace {

QString printedBy(const std::vector<Glimpse>& events) {
    return QString::fromUtf8(nameOf(events.back().event.kind == EventKind::Found ? Verdict::Yes : Verdict::No));
}

} // namespace

BugLab::BugLab(Mistake mistake, QWidget* parent)
    : QDialog(parent), choice_(new QComboBox), what_(makeParagraph()),
      columns_{new LabColumn(words::Side::Right), new LabColumn(words::Side::Wrong)}, caption_(new CaptionBox) {
    setWindowTitle(tr("Bug Lab"));
    choice_->setAccessibleName(tr("Mistake"));
    choice_->setFocusPolicy(Qt::TabFocus);
    for (const Mistake each : allMistakes)
        choice_->addItem(words::wordsFor(each).name);
    choice_->setCurrentIndex(static_cast<int>(mistake));
    connect(choice_, &QComboBox::currentIndexChanged, this, &BugLab::load);
    what_->setAlignment(Qt::AlignVCenter);
    what_->setFixedHeight(2 * fontMetrics().height());
    clock_.setInterval(500);
    connect(&clock_, &QTimer::timeout, this, [this] {
        const Position next = position_ + 1;
        next == comparison_.firstDifference || next == end() ? pauseAt(next) : moveTo(next);
    });

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const ActionSpec& spec, std::function<void()> triggered) {
        QAction* action = makeAction(this, spec, std::move(triggered));
        addAction(action);
        buttons->addWidget(makeButton(action));
        return action;
    };
    add({tr("Restart"), {Qt::Key_Home}, "restart"}, [this] { pauseAt(0); });
    add({tr("Back"), {Qt::Key_PageUp, Qt::Key_Left}, "step-back"}, [this] { pauseAt(position_ - 1); });
    play_ = add({{}, {Qt::Key_Space}}, [this] { togglePlay(); });
    add({tr("Step"), {Qt::Key_PageDown, Qt::Key_Right}, "step"}, [this] { pauseAt(position_ + 1); });
    add({tr("First Difference"), {Qt::Key_N}, "next-cut"}, [this] { pauseAt(comparison_.firstDifference); });
    add({tr("End"), {Qt::Key_End}, "to-end"}, [this] { pauseAt(end()); });
    buttons->addStretch();
    add({tr("Close")}, [this] { reject(); });

    for (const auto& [key, by] : {std::pair(Qt::Key_Up, -1), {Qt::Key_Down, 1}})
        addAction(makeAction(this, {{}, {key}}, [this, by = by] {
            choice_->setCurrentIndex(std::clamp(choice_->currentIndex() + by, 0, choice_->count() - 1));
        }));

    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(LabelStyle::Heading, choice_->accessibleName()));
    top->addWidget(choice_);
    top->addWidget(what_, 1);
    auto* middle = new QHBoxLayout;
    for (LabColumn* column : columns_)
        middle->addWidget(column, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addLayout(middle, 1);
    layout->addWidget(caption_);
    layout->addLayout(buttons);
    resize(QSize(960, 720).boundedTo(screen()->availableSize() * 0.92));
    load();
}

Mistake BugLab::mistake() const {
    return allMistakes[choice_->currentIndex()];
}

Position BugLab::end() const {
    return std::max(std::ssize(comparison_.right), std::ssize(comparison_.wrong));
}

void BugLab::load() {
    comparison_ = compare(mistake());
    what_->setText(words::wordsFor(mistake()).what);
    for (LabColumn* column : columns_)
        column->load(mistake(), comparison_);
    pauseAt(0);
}

void BugLab::togglePlay() {
    if (clock_.isActive())
        return pauseAt(position_);
    clock_.start();
    moveTo(position_ == end() ? 0 : position_);
}

void BugLab::pauseAt(Position position) {
    clock_.stop();
    moveTo(std::clamp<Position>(position, 0, end()));
}

void BugLab::moveTo(Position position) {
    position_ = position;
    setActionText(play_, clock_.isActive() ? tr("Pause") : tr("Play"));
    for (LabColumn* column : columns_)
        column->moveTo(position);
    const words::MistakeWords mistake = words::wordsFor(this->mistake());
    const Exhibit& exhibit = comparison_.exhibit;
    words::Caption caption{
        words::Tone::Plain, words::question(exhibit.maze.steps()),
        tr("On this tiny maze the mistake shows. Play runs both searches until they differ. Marked cells are tinted.")};
    if (exhibit.earlier)
        caption.text += u' ' + tr("The hatched cells are outside this maze: an open %1 case came before it.")
                                   .arg(words::size(exhibit.earlier->size()));
    if (position == end())
        caption = {words::Tone::Cut,
                   tr("It prints %1, and the right answer is %2")
                       .arg(printedBy(comparison_.wrong), printedBy(comparison_.right)),
                   tr("To mend it: %1").arg(mistake.cure)};
    else if (position == comparison_.firstDifference)
        caption = {words::Tone::Cut, tr("The first event that differs"), mistake.difference};
    else if (position > comparison_.firstDifference)
        caption.text = tr("The two searches parted at event %1.").arg(words::number(comparison_.firstDifference));
    caption.aside = words::eventNumber(position);
    caption_->setCaption(std::move(caption));
}

} // namespace tempter
