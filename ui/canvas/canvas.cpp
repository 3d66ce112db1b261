#include "canvas/canvas.h"

#include "canvas/editor.h"
#include "playback/playback.h"

#include <QMouseEvent>

namespace tempter {

Canvas::Canvas(Editor& editor, const Playback& playback, QWidget* parent)
    : SearchView(playback, parent), editor_(editor) {
    setAccessibleName(tr("Maze"));
    setMouseTracking(true);
    setAcceptDrops(false); // files are the window's business
    setContextMenuPolicy(Qt::PreventContextMenu);
    addLayer([this](const Sheet& sheet) { editor_.paint(sheet); });
    connect(&editor, &Editor::changed, this, [this] {
        if (!isPanning())
            viewport()->setCursor(editor_.cursor());
        viewport()->update();
    });
    // A preview left under a resting pointer would pass for part of the search.
    connect(&playback, &Playback::changed, this, [this, &playback] {
        if (playback.moment().event && editor_.pointedCell() && !editor_.isDragging())
            editor_.leave();
    });
}

std::optional<Cell> Canvas::highlightedCell() const {
    return editor_.pointedCell() ? editor_.pointedCell() : SearchView::highlightedCell();
}

Pointer Canvas::pointerOf(const QMouseEvent& event) const {
    return {cellUnder(event.position()), button_ == Qt::RightButton, event.modifiers().testFlag(Qt::ShiftModifier)};
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    SearchView::mousePressEvent(event);
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    if (button_ != Qt::NoButton && button_ != event->button() && event->buttons().testFlag(button_)) {
        editor_.abandon(); // the other button in mid-drag, as in most editors
        return;
    }
    endDrag();
    button_ = event->button();
    editor_.press(pointerOf(*event));
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    SearchView::mouseMoveEvent(event);
    if (!event->buttons().testFlag(button_)) // its release went elsewhere
        endDrag();
    editor_.move(pointerOf(*event));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    SearchView::mouseReleaseEvent(event);
    if (event->button() == button_) {
        editor_.move(pointerOf(*event));
        endDrag();
    }
    viewport()->setCursor(editor_.cursor());
}

void Canvas::endDrag() {
    if (std::exchange(button_, Qt::NoButton) != Qt::NoButton)
        editor_.release();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        editor_.abandon();
    else
        event->ignore();
}

void Canvas::leaveEvent(QEvent* event) {
    SearchView::leaveEvent(event);
    if (!editor_.isDragging())
        editor_.leave();
}

} // namespace tempter
