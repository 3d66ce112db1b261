#include "canvas/search_view.h"

#include "maze/distances.h"
#include "playback/playback.h"
#include "render/cell_notes.h"
#include "render/evidence_painter.h"
#include "render/maze_painter.h"
#include "render/overlay_painter.h"
#include "render/search_painter.h"
#include "render/walk_painter.h"

namespace tempter {

SearchView::SearchView(const Playback& playback, QWidget* parent) : SheetView(parent), playback_(playback) {
    addLayer([this](const Sheet& sheet) { paintGrid(sheet, playback_.maze()); });
    addLayer([this](const Sheet& sheet) { paintOverlays(sheet); });
    addLayer([this](const Sheet& sheet) { paintMoment(sheet); });
    connect(&playback, &Playback::loaded, this, [this] { doorDistances_.reset(); });
    for (const auto signal : {&Playback::previewChanged, &Playback::breakpointsChanged})
        connect(&playback, signal, viewport(), qOverload<>(&QWidget::update));
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&playback, &Playback::changed, this, &SearchView::follow);
    follow();
}

void SearchView::setOverlays(const Overlays& overlays) {
    overlays_ = overlays;
    viewport()->update();
}

void SearchView::paintOverlays(const Sheet& sheet) {
    const Maze& maze = playback_.maze();
    const Moment& moment = playback_.moment();
    const bool showsEvidence = moment.evidence && !playback_.isHurrying() && playback_.preview().empty();
    if (showsEvidence && coversCells(*moment.evidence))
        return;
    if (overlays_.chessboard)
        paintChessboard(sheet, maze);
    const bool showsDistances = overlays_.doorDistance && maze.door();
    if (showsDistances) {
        if (!doorDistances_)
            doorDistances_ = distancesFrom(maze, *maze.door());
        paintDoorDistances(sheet, *doorDistances_);
    }
    if (overlays_.heat && moment.event)
        paintHeat(sheet, moment.visits, !showsDistances);
    else if (!overlays_.chessboard && !showsDistances)
        paintVisited(sheet, moment);
}

void SearchView::paintMoment(const Sheet& sheet) const {
    const Maze& maze = playback_.maze();
    const Moment& moment = playback_.moment();
    if (!playback_.preview().empty()) {
        paintOtherWalk(sheet, maze, playback_.preview());
    } else if (playback_.isHurrying()) { // marks and evidence would only flicker
        paintWalk(sheet, moment.walk);
        paintMarkers(sheet, maze);
    } else {
        const bool isMoving = animation_.state() == QAbstractAnimation::Running;
        paintSearch(sheet, maze, moment, isMoving ? animation_.currentValue().toReal() : 1);
        if (overlays_.untried)
            paintUntried(sheet, maze, moment, playback_.settings().order);
    }
    if (overlays_.heat && !overlays_.doorDistance && moment.event && !moment.evidence)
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
