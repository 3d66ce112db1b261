#include "search/timeline/recording.h"

#include "maze/area.h"
#include "search/rules/rules.h"

namespace tempter {

Recording::Recording(Maze maze, const SearchSettings& settings, Goal goal)
    : maze_(std::move(maze)), search_(maze_, settings, goal), visits_(search_.board().spots()) {}

EventKind Recording::step() {
    const EventKind before = search_.status().latest;
    if (before == EventKind::Enter)
        notes_.previousEnter = search_.position();
    else if (before == EventKind::Cut)
        notes_.previousCut = search_.position();
    const Spot top = search_.stack().empty() ? Spot{} : search_.stack().back().spot;

    const EventKind kind = search_.step();
    if (kind == EventKind::Enter) {
        ++visits_[static_cast<int>(search_.stack().back().spot)];
        branch_.push_back({search_.position(), search_.tally().entered - 1, search_.tally().walks});
    } else if (kind == EventKind::Back) {
        fold(before, top);
    } else if (kind == EventKind::Found && firstWalk_.verdict != Verdict::Yes) {
        firstWalk_ = answerOf(search_, maze_);
        firstWalkPositions_ = std::make_shared<const std::vector<Position>>(branchPositions());
    } else if ((kind == EventKind::Pass || kind == EventKind::Cut) && branch_.size() == 1) {
        const Check& check = search_.status().latestCheck;
        notes_.startChecks[check.rule] = check.finding;
    }
    return kind;
}

// The node that the search has just left replaces its children.
void Recording::fold(EventKind before, Spot spot) {
    const OpenNode node = branch_.back();
    branch_.pop_back();
    Fold fold{node.enteredAt, search_.position(), search_.tally().entered - node.enteredBefore,
              search_.tally().walks - node.walksBefore, static_cast<int>(branch_.size())};
    if (fold.depth > 0)
        fold.move = search_.lastMoveOf(search_.stack().back());
    if (before == EventKind::Cut) {
        fold.ending = Ending::Cut;
        fold.rule = search_.status().latestCheck.rule;
    } else if (before == EventKind::DeadEnd) {
        fold.ending = spot == search_.board().door() ? Ending::TooEarly : Ending::OutOfSteps;
    } else if (before == EventKind::Found) {
        fold.ending = Ending::Found;
    }
    while (!folds_.empty() && folds_.back().depth > fold.depth)
        folds_.pop_back();
    folds_.push_back(fold);
}

std::vector<Position> Recording::branchPositions() const {
    std::vector<Position> positions(branch_.size());
    std::ranges::transform(branch_, positions.begin(), &OpenNode::enteredAt);
    return positions;
}

std::vector<Fold> Recording::children() const {
    return {std::ranges::lower_bound(folds_, std::ssize(branch_), {}, &Fold::depth), folds_.end()};
}

std::optional<Evidence> Recording::evidence() const {
    const Board& board = search_.board();
    const Event event = search_.event();
    if (event.check)
        return evidenceFor(*event.check, board, maze_.size(), board.spotOf(event.cell), event.left);
    for (const RuleEntry& entry : ruleTable)
        if (const std::optional<Finding>& finding = notes_.startChecks[entry.rule]; finding && !finding->holds)
            return evidenceFor({entry.rule, *finding}, board, maze_.size(), board.start(), maze_.steps());
    return std::nullopt;
}

Moment Recording::moment() const {
    if (search_.position() == 0)
        return {};
    const Board& board = search_.board();
    Moment moment{.position = search_.position(),
                  .event = search_.event(),
                  .isLast = search_.isFinished(),
                  .tried = search_.stack().empty() ? 0 : search_.stack().back().tried,
                  .isAtEnd = !branch_.empty() &&
                             (search_.stack().back().spot == board.door() || std::ssize(branch_) > maze_.steps()),
                  .folds = folds_,
                  .visits = Grid<Count>(maze_.size()),
                  .tally = search_.tally(),
                  .previousEnter = notes_.previousEnter,
                  .previousCut = notes_.previousCut,
                  .startChecks = notes_.startChecks,
                  .evidence = evidence(),
                  .answer = search_.tally().walks > 0 ? firstWalk_ : answerOf(search_, maze_)};
    moment.walk.reserve(branch_.size());
    for (const Search::Frame& frame : search_.stack())
        moment.walk.push_back(board.cellAt(frame.spot));
    moment.branch = branchPositions();
    forEachCell(maze_.size(), [&](Cell cell) { moment.visits[cell] = visits_[static_cast<int>(board.spotOf(cell))]; });
    return moment;
}

Recording::Checkpoint Recording::save(const Checkpoint* earlier, std::pmr::memory_resource* memory) const {
    return {search_.status(),
            notes_,
            {search_.stack(), earlier ? &earlier->stack : nullptr, memory},
            {branch_, earlier ? &earlier->branch : nullptr, memory},
            {folds_, earlier ? &earlier->folds : nullptr, memory},
            {visits_, earlier ? &earlier->visits : nullptr, memory}};
}

void Recording::restore(const Checkpoint& checkpoint) {
    std::vector<Search::Frame> stack;
    checkpoint.stack.copyTo(stack);
    search_.restore(checkpoint.status, std::move(stack));
    notes_ = checkpoint.notes;
    checkpoint.branch.copyTo(branch_);
    checkpoint.folds.copyTo(folds_);
    checkpoint.visits.copyTo(visits_);
}

} // namespace tempter
