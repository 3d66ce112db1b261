// Holds the tools, and sends each drag to the one that it belongs to: the tool in hand, or whatever was grabbed.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

enum class ToolKind : std::uint8_t { Wall, Erase, Start, Door };

class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Document& document, QObject* parent = nullptr);

    ToolKind tool() const { return tool_; }
    void setTool(ToolKind tool);
    QString hint() const;

    void press(const Pointer& pointer);
    // A drag while pressed, a hover otherwise.
    void move(const Pointer& pointer);
    void release();
    void abandon();
    // The pointer has left the canvas.
    void leave();
    bool isDragging() const { return dragging_ != nullptr; }

    // The cell under the pointer, if it is on the grid.
    std::optional<Cell> pointedCell() const;
    Qt::CursorShape cursor() const;
    void paint(const Sheet& sheet) const;

signals:
    void toolChanged(tempter::ToolKind tool);
    // What paint(), hint(), cursor() or pointedCell() gives.
    void changed();

private:
    Tool& toolOf(ToolKind kind) const;
    Tool& toolFor(const Pointer& pointer) const;

    Document& document_;
    std::array<std::unique_ptr<Tool>, 4> tools_; // by ToolKind
    ToolKind tool_ = ToolKind::Wall;
    Tool* dragging_ = nullptr;
    std::optional<Pointer> pointer_;
};

} // namespace tempter
