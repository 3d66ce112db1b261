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

// A picture has no use for the signs that close an open fold.
enum class Handles : std::uint8_t { Shown, Hidden };

void paintTree(QPainter& painter, const Theme& theme, const Moment& moment, std::span<const TreeNode> nodes,
               const QRectF& exposed, Handles handles = Handles::Shown);

} // namespace tempter
