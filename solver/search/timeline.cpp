#include "search/timeline.h"

namespace tempter {

Timeline::Timeline(Maze maze, const SearchSettings& settings)
    : maze_(std::move(maze)), search_(maze_, settings), visits_(maze_.size()) {}

bool Timeline::approach(Position target) {
    constexpr Count stride = 1 << 14;
    const Position stop = std::min(target, search_.position() + stride);
    while (search_.position() < stop && !search_.isFinished())
        step();
    return search_.position() >= target || search_.isFinished();
}

void Timeline::step() {
    const EventKind kind = search_.step();
    if (kind == EventKind::Enter) {
        ++visits_[search_.board().cellAt(search_.stack().back().spot)];
    } else if ((kind == EventKind::Pass || kind == EventKind::Cut) && search_.stack().size() == 1) {
        const Check check = *search_.event().check;
        startChecks_[check.rule] = check.finding;
    }
}

Moment Timeline::moment() const {
    if (search_.position() == 0)
        return {};
    Moment moment{.position = search_.position(),
                  .event = search_.event(),
                  .visits = visits_,
                  .tally = search_.tally(),
                  .startChecks = startChecks_,
                  .answer = answerOf(search_, maze_)};
    moment.walk.reserve(search_.stack().size());
    for (const Search::Frame& frame : search_.stack())
        moment.walk.push_back(search_.board().cellAt(frame.spot));
    return moment;
}

} // namespace tempter
