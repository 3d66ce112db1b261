#include "search/timeline/timeline.h"

namespace tempter {

void* Timeline::Meter::do_allocate(std::size_t bytes, std::size_t alignment) {
    bytes_ += bytes;
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Timeline::Meter::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

Timeline::Timeline(Maze maze, const SearchSettings& settings, Goal goal, CheckpointPolicy policy)
    : recording_(std::move(maze), settings, goal), policy_(policy) {
    // Taking a checkpoint looks at every cell, which must stay a small part of the time.
    policy_.spacing = std::max<Count>(policy_.spacing, recording_.search().board().spots());
    checkpoints_.push_back(recording_.save(nullptr, &memory_));
}

Progress Timeline::approach(Request& request) {
    constexpr Count stride = 1 << 14;
    const Search& search = recording_.search();
    if (!request.hasConditions())
        request.from = request.to;
    jumpTowards(request.from);

    const Count workBefore = search.work();
    const Count workLimit = workBefore + std::min(stride, policy_.spacing);
    Progress progress = Progress::Underway;
    const auto hasArrived = [&] { return search.isFinished() || position() >= request.to; };
    while (progress == Progress::Underway && search.work() < workLimit && !hasArrived()) {
        const EventKind kind = recording_.step();
        if (kind == EventKind::Cut && position() > extent_.furthest)
            markCut();
        if (kind != EventKind::Blocked && position() > request.from)
            progress = stopFor(request, kind);
    }
    if (progress == Progress::Underway && hasArrived())
        progress = Progress::Arrived;
    request.from = std::max(request.from, position());

    if (position() > extent_.furthest) {
        extent_.furthest = position();
        extent_.isWhole = search.isFinished();
        extent_.firstWalk = recording_.firstWalkPositions();
        workSinceCheckpoint_ += search.work() - workBefore;
        if (workSinceCheckpoint_ >= policy_.spacing)
            keepCheckpoint();
    }
    return progress;
}

void Timeline::jumpTowards(Position target) {
    const auto positionOf = [](const Recording::Checkpoint& checkpoint) { return checkpoint.status.position; };
    const Recording::Checkpoint& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, target, {}, positionOf));
    if (target < position() || positionOf(nearest) > position())
        recording_.restore(nearest);
}

Progress Timeline::stopFor(const Request& request, EventKind kind) const {
    const Search& search = recording_.search();
    const Breakpoints& points = request.breakpoints;
    const int frames = static_cast<int>(search.stack().size());
    bool isHit = false;
    bool isThere = false;
    if (kind == EventKind::Enter) {
        const auto isHere = [&](Cell cell) { return search.board().spotOf(cell) == search.stack().back().spot; };
        isHit = points.depth == frames - 1 || std::ranges::any_of(points.cells, isHere);
        isThere = request.entered == search.tally().entered;
    } else if (kind == EventKind::Cut) {
        isHit = points.rules.contains(search.status().latestCheck.rule);
        isThere = request.anyCut;
    } else {
        isThere = kind == EventKind::Back ? request.backOutOf >= frames : kind == EventKind::Found && request.anyWalk;
    }
    if (isHit)
        return Progress::AtBreakpoint;
    return isThere ? Progress::Arrived : Progress::Underway;
}

void Timeline::markCut() {
    constexpr Position mostMarks = 4096;
    std::vector<bool>& marks = extent_.cutMarks;
    for (; position() >= mostMarks * extent_.markWidth; extent_.markWidth *= 2) {
        marks.resize(mostMarks);
        for (std::size_t i = 0; i < mostMarks / 2; ++i)
            marks[i] = marks[2 * i] || marks[2 * i + 1];
        marks.resize(mostMarks / 2);
    }
    const std::size_t index = position() / extent_.markWidth;
    if (index >= marks.size()) {
        marks.resize(index + 1);
    }
    marks[index] = true;
}

void Timeline::keepCheckpoint() {
    workSinceCheckpoint_ = 0;
    checkpoints_.push_back(recording_.save(&checkpoints_.back(), &memory_));
    if (memory_.bytes() <= policy_.bytes)
        return;
    const std::size_t before = memory_.bytes();
    std::size_t index = 0;
    const std::size_t last = checkpoints_.size() - 1;
    std::erase_if(checkpoints_, [&](const Recording::Checkpoint&) {
        const std::size_t place = index++;
        return place % 2 == 1 && place != last;
    });
    // Where most of the memory is the part of a deep walk that they all share, fewer checkpoints would only make seeks
    // slow.
    if (memory_.bytes() > before - before / 4)
        policy_.bytes = memory_.bytes() + memory_.bytes() / 2;
    else
        policy_.spacing *= 2;
}

bool seek(Timeline& timeline, Position position, const std::function<bool()>& isCancelled) {
    for (Request request = Request::seek(position); timeline.approach(request) == Progress::Underway;)
        if (isCancelled())
            return false;
    return true;
}

} // namespace tempter
