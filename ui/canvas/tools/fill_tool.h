// Flood fill: floor becomes wall, and wall becomes floor.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class FillTool : public Tool {
public:
    explicit FillTool(Document& document);

    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override;
    void release() override;
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    QString hint() const override;

private:
    const Mask& regionAt(Cell cell) const;

    mutable Mask region_; // kept while the pointer stays in it, since a flood may cover a million cells
    QObject listener_;
};

} // namespace tempter
