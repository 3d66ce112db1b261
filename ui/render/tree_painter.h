// Paints a laid-out search tree.
#pragma once

#include "render/theme.h"
#include "render/tree_layout.h"

#include <QPainter>

namespace tempter {

inline constexpr int treeColumnWidth = 38;
inline constexpr int treeLaneHeight = 32;

QPointF centreOf(const TreeNode& node);
// What opens or closes a fold: its triangle, or once it is open, its minus sign.
QRectF handleOf(const TreeNode& node);

void paintTree(QPainter& painter, const Theme& theme, const Moment& moment, std::span<const TreeNode> nodes,
               const QRectF& exposed);

} // namespace tempter
