// What can be laid over the maze on demand.
#pragma once

namespace tempter {

struct Overlays {
    bool chessboard = false;
    bool doorDistance = false;
    bool heat = false;
    bool untried = false;
};

} // namespace tempter
