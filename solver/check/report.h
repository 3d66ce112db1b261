// What checking a program found, as facts. The sentences for them are made in ui/words.
#pragma once

#include "check/trial.h"
#include "mistakes/mistake.h"
#include "search/event.h"

namespace tempter {

// What pruning would do for one case.
struct Cost {
    Count unpruned = 0;       // cells entered
    std::optional<Rule> rule; // the one that saves most, where that is worth it
    Count pruned = 0;
};

// A case that was answered within the limit, but not quickly enough for the judge.
struct Dawdling {
    Maze maze;
    Seconds time;
    Cost cost;
};

struct CheckReport {
    Seconds limit{};
    Count passed = 0;       // cases
    bool isPartial = false; // some were left out, because the program takes long over each
    Count ownLeftOut = 0;   // of the user's own mazes, for being outside the judge's limits

    std::optional<Trial> failure; // the smallest that was found
    std::optional<Mistake> mistake;
    std::optional<qsizetype> ownMaze; // the one that it failed on before shrinking, from 0
    std::optional<Cost> cost;         // for TooSlow

    // Warnings, which only a program with no failure gets.
    bool tripsOnTrailingSpaces = false;
    bool tripsOnCrLf = false;
    std::optional<Dawdling> dawdling;
};

} // namespace tempter
