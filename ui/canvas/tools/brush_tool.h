// The wall brush and the eraser. Shift+click draws a line from where the last stroke ended.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class BrushTool : public Tool {
public:
    BrushTool(Document& document, Tile tile) : Tool(document), tile_(tile) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    QString hint() const override;

private:
    Cell startFor(const Pointer& pointer) const;

    Tile tile_;
    Tile strokeTile_ = Tile::Wall;
    std::optional<Cell> last_;
};

} // namespace tempter
