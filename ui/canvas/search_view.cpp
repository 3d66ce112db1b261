#include "canvas/search_view.h"

#include "maze/distances.h"
#include "render/cell_notes.h"
#include "render/evidence_painter.h"
#include "render/maze_painter.h"
#include "render/search_painter.h"
#include "render/walk_painter.h"
#include "workspace/playback.h"
#include "workspace/workspace.h"

namespace tempter {

SearchView::SearchView(const Playback& playback) : playback_(playback) {
    addLayer([this](const Sheet& sheet) { paintGrid(sheet, playback_.maze()); });
    addLayer([this](const Sheet& sheet) { paintOverlays(sheet); });
    addLayer([this](const Sheet& sheet) { paintMoment(sheet); });
    connect(&playback, &Playback::loaded, this, [this] { doorDistances_.reset(); });
    connect(&playback, &Playback::breakpointsChanged, viewport(), qOverload<>(&QWidget::update));
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&playback, &Playback::changed, this, &SearchView::follow);
    follow();
}

SearchView::SearchView(const Workspace& work) : SearchView(work.playback) {
    work_ = &work;
    connect(&work.aids, &Aids::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&work.highlights, &Highlights::changed, viewport(), qOverload<>(&QWidget::update));
}

Overlays SearchView::overlays() const {
    return work_ ? work_->aids.overlays() : Overlays{};
}

std::span<const Cell> SearchView::highlight() const {
    return work_ ? work_->highlights.top() : std::span<const Cell>();
}

void SearchView::paintOverlays(const Sheet& sheet) {
    const Maze& maze = playback_.maze();
    const Moment& moment = playback_.moment();
    const bool showsEvidence = moment.evidence && !playback_.isHurrying() && highlight().empty();
    if (showsEvidence && coversCells(*moment.evidence))
        return;
    if (overlays().chessboard)
        paintChessboard(sheet, maze);
    const bool showsDistances = overlays().doorDistance && maze.door();
    if (showsDistances) {
        if (!doorDistances_)
            doorDistances_ = distancesFrom(maze, *maze.door());
        paintDoorDistances(sheet, *doorDistances_);
    }
    if (overlays().heat && moment.event)
        paintHeat(sheet, moment.visits, !showsDistances);
    else if (!overlays().chessboard && !showsDistances)
        paintVisited(sheet, moment);
}

void SearchView::paintMoment(const Sheet& sheet) const {
    const Maze& maze = playback_.maze();
    const Moment& moment = playback_.moment();
    if (!highlight().empty()) {
        paintOtherWalk(sheet, maze, highlight());
    } else if (playback_.isHurrying()) { // marks and evidence would only flicker
        paintWalk(sheet, moment.walk);
        paintMarkers(sheet, maze);
    } else {
        const bool isMoving = animation_.state() == QAbstractAnimation::Running;
        paintSearch(sheet, maze, moment, isMoving ? animation_.currentValue().toReal() : 1);
        if (overlays().untried)
            paintUntried(sheet, maze, moment, playback_.settings().order);
    }
    if (overlays().heat && !overlays().doorDistance && moment.event && !moment.evidence)
        paintDoorVisits(sheet, *maze.door(), moment.visits[*maze.door()]);
    paintBreakpoints(sheet, playback_.breakpoints().cells);
}

std::optional<Cell> SearchView::highlightedCell() const {
    const std::optional<Event>& event = playback_.moment().event;
    return event && !playback_.isHurrying() ? std::optional(event->cell) : std::nullopt;
}

void SearchView::follow() {
    setGridSize(playback_.maze().size());
    const Moment& moment = playback_.moment();
    const Position before = std::exchange(shown_, moment.position);
    const bool hasGrown = std::exchange(shownLength_, moment.walk.size()) + 1 == moment.walk.size();
    if (before != moment.position) {
        animation_.stop();
        if (moment.event && !playback_.isHurrying())
            reveal(moment.event->cell);
    }
    if (before + 1 == moment.position ||
        (before < moment.position && hasGrown && moment.event->kind == EventKind::Enter)) {
        constexpr double longestMs = 220;
        animation_.setDuration(
            qRound(playback_.isPlaying() ? std::min(longestMs, 900 / playback_.speed()) : longestMs));
        animation_.start();
    }
    viewport()->update();
}

} // namespace tempter
