// One side of the bug lab: a search's maze, its latest event and its code.
#pragma once

#include "mistakes/comparison.h"
#include "words/lab_listing.h"

#include <QWidget>

class QLabel;

namespace tempter {

class ListingView;
class Sheet;
class SheetView;

class LabColumn : public QWidget {
    Q_OBJECT

public:
    explicit LabColumn(words::Side side);

    void load(Mistake mistake, const Comparison& comparison);
    // A search that is over by then stays at its last event.
    void moveTo(Position position);

private:
    void paint(const Sheet& sheet) const;

    words::Side side_;
    Maze maze_;
    Size grid_; // larger than the maze where an earlier case has left cells behind
    std::vector<Glimpse> events_;
    std::span<const Glimpse> past_;
    std::optional<words::LabListing> listing_;
    SheetView* view_;
    QLabel* event_;
    ListingView* code_;
};

} // namespace tempter
