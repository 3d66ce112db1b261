// The tools that span a shape from the press to the pointer: line and box.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool spans(const Pointer&) const override { return true; }
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    void paintDrag(const Sheet& sheet) const override;

protected:
    // Paints the shape, and returns its measure in words.
    virtual QString draw(Maze& maze, Cell from, const Pointer& to, Tile tile) const = 0;
    virtual QString nameFor(Tile tile) const = 0;

private:
    Cell from_;
    Cell to_;
    Tile tile_ = Tile::Wall;
    QString measure_;
};

// Shift keeps it level, upright or diagonal.
class LineTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

protected:
    QString draw(Maze& maze, Cell from, const Pointer& to, Tile tile) const override;
    QString nameFor(Tile tile) const override;
};

// Shift swaps outline and filled.
class BoxTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    void setFilled(bool filled) { filled_ = filled; }
    QString hint() const override;

protected:
    QString draw(Maze& maze, Cell from, const Pointer& to, Tile tile) const override;
    QString nameFor(Tile tile) const override;

private:
    bool filled_ = false;
};

} // namespace tempter
