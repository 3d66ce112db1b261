#include "panels/list_verdicts.h"

#include "document/document.h"
#include "playback/answers.h"

namespace tempter {

ListVerdicts::ListVerdicts(Document& document, const Answers& answers) : document_(document), answers_(answers) {
    const MazeList& list = document.list();
    const auto forgetAll = [this] { forget(0, std::numeric_limits<int>::max()); };
    connect(&list, &MazeList::modelReset, this, forgetAll);
    connect(&list, &MazeList::rowsInserted, this, forgetAll);
    connect(&list, &MazeList::rowsRemoved, this, forgetAll);
    connect(&list, &MazeList::rowsMoved, this, forgetAll);
    connect(&list, &MazeList::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) { forget(first.row(), last.row()); });
    connect(&answers, &Answers::changed, this, [this] {
        // The current maze may have been given more time than the others get.
        if (answers_.verdict() != Verdict::Unknown && answers_.maze() == document_.committedMaze())
            verdicts_[document_.current()] = answers_.verdict();
        emit changed();
    });
    connect(&worker_, &VerdictWorker::decided, this, [this](int row, Verdict verdict) {
        underway_.erase(row);
        verdicts_.emplace(row, verdict);
        emit changed();
    });
}

std::optional<Verdict> ListVerdicts::at(int row) const {
    const bool isCovered = row == document_.current() ? answers_.isCovered() : answers_.areHidden();
    const auto verdict = verdicts_.find(row);
    return verdict == verdicts_.end() || isCovered ? std::nullopt : std::optional(verdict->second);
}

void ListVerdicts::decide(int firstRow, int lastRow) {
    std::set<int> wanted;
    for (int row = firstRow; row <= lastRow; ++row)
        if (!verdicts_.contains(row) && document_.list().at(row).maze.isComplete())
            wanted.insert(row);
    if (std::ranges::includes(underway_, wanted))
        return;
    std::map<int, Maze> mazes;
    for (const int row : wanted)
        mazes.emplace(row, document_.list().at(row).maze);
    worker_.begin(std::move(mazes));
    underway_ = std::move(wanted);
}

void ListVerdicts::forget(int firstRow, int lastRow) {
    worker_.cancel();
    underway_.clear();
    verdicts_.erase(verdicts_.lower_bound(firstRow), verdicts_.upper_bound(lastRow));
    emit changed();
}

} // namespace tempter
