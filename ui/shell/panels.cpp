#include "shell/panels.h"

#include <QResizeEvent>
#include <QSettings>

#include <numeric>

namespace tempter {
namespace {

QString widthKey(Aid aid) {
    return "window/widthOf/" + QString::fromUtf8(nameOf(aid));
}

// A panel that can use more height gets what the others leave, which is at least a third.
void shareHeight(QSplitter& column) {
    const int whole = column.parentWidget()->height();
    const auto grows = [&](int index) {
        return column.widget(index)->sizePolicy().verticalPolicy() == QSizePolicy::Expanding;
    };
    QList<int> heights(column.count());
    std::array<int, 2> wanted{}; // by those that do not grow, and by those that do
    for (int index = 0; index < column.count(); ++index)
        if (!column.widget(index)->isHidden())
            wanted[grows(index)] += heights[index] = column.widget(index)->sizeHint().height();
    const int forFixed = wanted[1] == 0 ? whole : std::min(wanted[0], whole * 2 / 3);
    for (int index = 0; index < column.count(); ++index)
        heights[index] =
            heights[index] * (grows(index) ? whole - forFixed : forFixed) / std::max(wanted[grows(index)], 1);
    column.setSizes(heights);
}

} // namespace

Panels::Panels(Aids& aids, Place place, QWidget* middle) : aids_(aids), place_(place) {
    for (const Column column : {Left, Middle, TreeColumn, Right}) {
        addWidget(column == Middle ? middle : new QSplitter(Qt::Vertical));
        widget(column)->setHidden(column != Middle);
    }
    for (QSplitter* splitter : findChildren<QSplitter*>() + QList<QSplitter*>{this}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
    }
    connect(this, &QSplitter::splitterMoved, this, &Panels::rememberWidths);
    connect(&aids, &Aids::changed, this, &Panels::follow);
}

void Panels::add(const PanelSpec& panel) {
    const PanelView view = panel.make(place_);
    if (!view.content)
        return;
    const bool isBare = place_ == Place::Presenter && panel.aid == Aid::Lesson;
    auto* frame = frames_[panel.aid] =
        new PanelFrame(isBare ? QString() : panel.title, view.content, view.tools, place_ == Place::Window);
    frame->setProperty("aid", static_cast<int>(panel.aid));
    frame->setParent(widget(Right));
    frame->hide();
    connect(frame, &PanelFrame::closed, this, [this, aid = panel.aid] { aids_.set(aid, false); });
    connect(frame, &PanelFrame::tabChosen, this, [this](int index) { aids_.bringUp(tabs_.at(index)); });
    follow();
}

QList<Aid> Panels::shownOf(std::initializer_list<Aid> aids) const {
    QList<Aid> shown(aids);
    shown.removeIf([this](Aid aid) { return !shown_.contains(aid); });
    return shown;
}

bool Panels::isShown(Aid aid) const {
    if (aid == Aid::LargeTree)
        return aids_.shows(aid) && isShown(Aid::Tree);
    return frames_.contains(aid) &&
           (place_ == Place::Presenter && aid == Aid::Lesson ? aids_.isSetByPage() : aids_.shows(aid));
}

void Panels::follow() {
    QList<Aid> shown = aids_.order();
    shown.removeIf([this](Aid aid) { return !isShown(aid); });
    if (std::exchange(shown_, shown) != shown)
        arrange();
}

void Panels::arrange() {
    QList<Aid> left = shownOf({Aid::Lesson, Aid::Mazes, Aid::Text});
    QList<Aid> tree = shownOf({Aid::Tree});
    QList<Aid> right = shownOf({Aid::Code, Aid::Rules, Aid::Stack, Aid::Bars, Aid::Checker});
    tabs_ = right.size() > 2 ? shownOf({Aid::Rules, Aid::Stack, Aid::Bars, Aid::Checker}) : QList<Aid>();
    if (!tabs_.isEmpty())
        right = shownOf({Aid::Code}) << *std::find_first_of(shown_.rbegin(), shown_.rend(), tabs_.begin(), tabs_.end());
    if (!left.isEmpty() && right.size() == 1 && !shown_.contains(Aid::LargeTree))
        right = std::exchange(tree, {}) + right; // three columns would crowd the maze
    if (place_ == Place::Presenter && !left.isEmpty() && right == QList{Aid::Rules} &&
        5 * frames_[Aid::Rules]->sizeHint().height() <= height())
        left += std::exchange(right, {}); // a rule or two are not worth a column

    QStringList titles;
    for (const Aid aid : std::as_const(tabs_))
        titles << frames_[aid]->title();
    for (const auto& [aid, frame] : frames_) {
        frame->setTabs(tabs_.contains(aid) ? titles : QStringList(), static_cast<int>(tabs_.indexOf(aid)));
        if (!(left + tree + right).contains(aid))
            frame->hide();
    }
    stack(Left, left);
    stack(TreeColumn, tree);
    stack(Right, right);
    shareWidth();
}

void Panels::stack(Column column, const QList<Aid>& aids) {
    auto* splitter = static_cast<QSplitter*>(widget(column));
    splitter->setHidden(aids.isEmpty());
    // In the window the user may have dragged the panels to their heights.
    if (std::exchange(columns_[column], aids) == aids && place_ == Place::Window)
        return;
    for (const Aid aid : aids) {
        splitter->addWidget(frames_[aid]);
        frames_[aid]->show();
    }
    splitter->refresh();
    shareHeight(*splitter);
}

int Panels::wantedWidth(Column column) const {
    const QList<Aid>& aids = columns_[column];
    if (aids.isEmpty())
        return 0;
    if (column == TreeColumn && shown_.contains(Aid::LargeTree))
        return width() * 58 / 100;
    if (place_ == Place::Presenter)
        return width() * (column == Left ? 37 : 31) / 100;
    int wanted = 0;
    for (const Aid aid : column == Right ? aids + tabs_ : aids)
        wanted = std::max(wanted, frames_.at(aid)->sizeHint().width());
    return QSettings().value(widthKey(aids.first()), wanted).toInt();
}

void Panels::shareWidth() {
    QList<int> widths{wantedWidth(Left), 0, wantedWidth(TreeColumn), wantedWidth(Right)};
    const int wanted = std::accumulate(widths.begin(), widths.end(), 0);
    const int mazeShare = shown_.contains(Aid::LargeTree) ? 24 : place_ == Place::Presenter ? 32 : 42;
    const int whole = width() - static_cast<int>(std::ranges::count_if(widths, std::identity())) * handleWidth();
    const int room = std::min(wanted, whole * (100 - mazeShare) / 100);
    for (int& each : widths)
        each = each * room / std::max(wanted, 1);
    widths[Middle] = whole - std::accumulate(widths.begin(), widths.end(), 0);
    setSizes(widths);
}

void Panels::rememberWidths() {
    for (const Column column : {Left, TreeColumn, Right})
        if (place_ == Place::Window && !columns_[column].isEmpty() && !shown_.contains(Aid::LargeTree))
            QSettings().setValue(widthKey(columns_[column].first()), widget(column)->width());
}

void Panels::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
    if (event->size().height() != event->oldSize().height())
        for (const Column column : {Left, Right})
            shareHeight(*static_cast<QSplitter*>(widget(column)));
}

} // namespace tempter
