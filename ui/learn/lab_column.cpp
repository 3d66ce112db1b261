#include "learn/lab_column.h"

#include "canvas/sheet_view.h"
#include "maze/reshape.h"
#include "panels/labels.h"
#include "panels/listing_view.h"
#include "render/cell_notes.h"
#include "render/maze_painter.h"
#include "render/search_painter.h"
#include "words/mistake_words.h"

#include <QBoxLayout>

namespace tempter {

LabColumn::LabColumn(words::Side side)
    : side_(side), view_(new SheetView), event_(makeLabel(LabelStyle::Title)), code_(new ListingView) {
    const QString title = side == words::Side::Right ? tr("The right search") : tr("With the mistake");
    setAccessibleName(title);
    view_->setAccessibleName(title);
    view_->addLayer([this](const Sheet& sheet) { paint(sheet); });
    view_->setMinimumHeight(120);
    event_->setAlignment(Qt::AlignCenter);
    event_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    constexpr int mostLines = 11;
    code_->setFixedHeight(code_->fontMetrics().lineSpacing() * mostLines + 14);
    view_->setFocusPolicy(Qt::NoFocus);
    code_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeLabel(LabelStyle::Heading, title));
    layout->addWidget(view_, 1);
    layout->addWidget(event_);
    layout->addWidget(code_);
}

void LabColumn::load(Mistake mistake, const Comparison& comparison) {
    maze_ = comparison.exhibit.maze;
    grid_ = comparison.exhibit.earlier.value_or(maze_).size();
    events_ = side_ == words::Side::Right ? comparison.right : comparison.wrong;
    listing_.emplace(mistake, side_);
    code_->setPlainText(listing_->text());
    view_->setGridSize(grid_);
    view_->fit();
    moveTo(0);
}

void LabColumn::moveTo(Position position) {
    past_ = std::span(events_).first(std::min<Position>(position, std::ssize(events_)));
    event_->setText(past_.empty() ? tr("Not started") : words::inBrief(past_.back().event));
    const bool isOver = past_.size() == events_.size();
    const words::Tone sideTone = side_ == words::Side::Right ? words::Tone::Pass : words::Tone::Cut;
    setTone(*event_, isOver ? sideTone : words::Tone::Plain);
    setAccessibleDescription(event_->text());
    code_->light({{listing_->differingLines(), sideTone}, {listing_->linesFor(past_, maze_)}});
    view_->viewport()->update();
}

void LabColumn::paint(const Sheet& sheet) const {
    const Maze drawn = reframed(maze_, {{}, grid_});
    paintGrid(sheet, drawn);
    forEachCell(grid_, [&](Cell cell) {
        if (!maze_.size().contains(cell))
            sheet.painter().fillRect(sheet.rectOf(cell), QBrush(sheet.theme().quietText, Qt::BDiagPattern));
    });
    if (past_.empty())
        return paintMarkers(sheet, drawn);
    for (const Cell cell : past_.back().marked)
        sheet.painter().fillRect(sheet.rectOf(cell), faded(sheet.theme().walk, 0.22));
    Event event = past_.back().event;
    if (side_ == words::Side::Wrong && event.kind == EventKind::Found)
        event.kind = EventKind::Enter; // no tick for a walk that is none
    paintEventOnWalk(sheet, drawn, event, past_.back().walk, std::nullopt);
    const std::vector<Cell>& walk = past_.back().walk;
    for (int step = 1; step < std::ssize(walk); ++step) // S and D hide a step that should not be there
        if (walk[step] == maze_.start() || (walk[step] == maze_.door() && step + 1 < std::ssize(walk)))
            paintTick(sheet, drawn, walk[step], step, sheet.theme().cut);
}

} // namespace tempter
