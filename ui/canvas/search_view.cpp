#include "canvas/search_view.h"

#include "playback/playback.h"
#include "render/maze_painter.h"
#include "render/search_painter.h"

namespace tempter {

SearchView::SearchView(const Playback& playback, QWidget* parent) : GridView(parent), playback_(playback) {
    addLayer([this](const Sheet& sheet) { paintGrid(sheet, playback_.maze()); });
    addLayer([this](const Sheet& sheet) {
        const bool isMoving = animation_.state() == QAbstractAnimation::Running;
        paintSearch(sheet, playback_.maze(), playback_.moment(), isMoving ? animation_.currentValue().toReal() : 1);
    });
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &GridView::moved, this, [this] {
        for (LayerItem* layer : layers_)
            layer->setGrid(gridSize(), side());
        viewport()->update();
    });
    connect(&playback, &Playback::changed, this, &SearchView::follow);
    follow();
}

void SearchView::addLayer(LayerItem::Paint paint) {
    layers_.push_back(new LayerItem(std::move(paint)));
    layers_.back()->setGrid(gridSize(), side());
    scene()->addItem(layers_.back());
}

std::optional<Cell> SearchView::highlightedCell() const {
    const std::optional<Event>& event = playback_.moment().event;
    return event && !playback_.isHurrying() ? std::optional(event->cell) : std::nullopt;
}

void SearchView::drawForeground(QPainter* painter, const QRectF&) {
    const QRectF view(-origin(), QSizeF(viewport()->size()));
    paintRulers(Sheet(*painter, currentTheme(), gridSize(), side(), view), view, highlightedCell());
}

void SearchView::follow() {
    setGridSize(playback_.maze().size());
    const Moment& moment = playback_.moment();
    const Position before = std::exchange(shown_, moment.position);
    if (before != moment.position)
        animation_.stop();
    if (before + 1 == moment.position) {
        constexpr double longestMs = 220;
        animation_.setDuration(
            qRound(playback_.isPlaying() ? std::min(longestMs, 900 / playback_.speed()) : longestMs));
        animation_.start();
        if (!playback_.isHurrying())
            reveal(moment.event->cell);
    }
    viewport()->update();
}

} // namespace tempter
