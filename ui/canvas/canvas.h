// The view that can be drawn on: it turns the mouse into the editor's presses and drags, and shows its previews.
#pragma once

#include "canvas/search_view.h"

namespace tempter {

class Editor;
struct Pointer;

class Canvas : public SearchView {
    Q_OBJECT

public:
    Canvas(Editor& editor, const Playback& playback, QWidget* parent = nullptr);

protected:
    std::optional<Cell> highlightedCell() const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void endDrag();

    Editor& editor_;
    Qt::MouseButton button_ = Qt::NoButton; // the one that is dragging
};

} // namespace tempter
