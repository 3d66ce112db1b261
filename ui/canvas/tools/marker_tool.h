// Places S or D. A click opens a wall for it; a drag passes over walls and leaves them whole.
#pragma once

#include "canvas/tools/tool.h"

namespace tempter {

class MarkerTool : public Tool {
public:
    MarkerTool(Document& document, Marker marker) : Tool(document), marker_(marker) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void paintHover(const Sheet& sheet, const Pointer& pointer) const override;
    QString hint() const override;

private:
    void moveTo(Cell cell);

    Marker marker_;
};

} // namespace tempter
