// The search tree. Pointing at a node shows its walk on the maze, a click goes to its moment, and a click on a
// fold's triangle opens it. By keyboard: the arrows, Enter, and + or -.
#pragma once

#include "render/tree_layout.h"

#include <QAbstractScrollArea>

namespace tempter {

class Highlights;
class Playback;

class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TreeView(Playback& playback, Highlights& highlights);

    std::span<const TreeNode> nodes() const { return nodes_; }
    // What to add to a point of the tree to get one of the viewport.
    QPointF origin() const;
    QSize sizeHint() const override { return {400, 122}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override {} // its first click has already changed what lies under it
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void follow();
    void layOut();
    void reveal(int depth, int lane);
    std::optional<int> nodeAt(QPointF point) const;
    std::optional<int> pickedNode() const;
    void pick(std::optional<int> index);
    void toggle(const TreeNode& node);
    QString toolTipFor(const TreeNode& node) const;

    Playback& playback_;
    Highlights& highlights_;
    Unfolded opened_;
    std::vector<TreeNode> nodes_;
    Position picked_ = 0; // the node's `enteredAt`
    Position shown_ = 0;
};

} // namespace tempter
