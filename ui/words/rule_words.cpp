#include "words/rule_words.h"

#include "words/phrases.h"

#include <QCoreApplication>

namespace tempter::words {
namespace {

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

QString parity(const Finding& found) {
    const QString needs = found.needed % 2 == 0
                              ? Rules::tr("Each step changes colour. S and D have the same colour, so T must be even")
                              : Rules::tr("Each step changes colour. S and D differ in colour, so T must be odd");
    const QString kind = found.available % 2 == 0 ? Rules::tr("even") : Rules::tr("odd");
    return (found.holds ? Rules::tr("%1, and %2 is %3.") : Rules::tr("%1, but %2 is %3."))
        .arg(needs, number(found.available), kind);
}

QString distanceAtStart(const Finding& found) {
    return (found.holds ? Rules::tr("With the walls ignored, D is %1 from S. T is %2, which is enough.")
                        : Rules::tr("Even with the walls ignored, D is %1 from S, and T is only %2."))
        .arg(steps(found.needed), number(found.available));
}

QString enoughCells(const Finding& found) {
    return (found.holds ? Rules::tr("A walk of %1 needs %2 open cells, S included, and the maze has %3.")
                        : Rules::tr("A walk of %1 needs %2 open cells, S included, but the maze has only %3."))
        .arg(steps(found.needed - 1), number(found.needed), number(found.available));
}

QString stepDistance(const Finding& found, Cell cell) {
    if (found.holds)
        return Rules::tr("D is at least %1 away, with %2 left. From here on this is checked again at every cell.")
            .arg(steps(found.needed), number(found.available));
    return (found.available == 1 ? Rules::tr("D is at least %1 from %2, and only %3 is left.")
                                 : Rules::tr("D is at least %1 from %2, and only %3 are left."))
        .arg(steps(found.needed), place(cell), number(found.available));
}

} // namespace

RuleWords wordsFor(Rule rule) {
    switch (rule) {
    case Rule::Parity:
        return {Rules::tr("Parity"), Rules::tr("wrong parity"),
                Rules::tr("On a chessboard each step changes colour. So every walk is even if S and D share a "
                          "colour, and odd if they do not.")};
    case Rule::Distance:
        return {Rules::tr("Distance, at the start"), Rules::tr("too far"),
                Rules::tr("A step comes at most one row or column closer to D, and walls only make the way longer. "
                          "So T cannot be less than the distance with the walls ignored.")};
    case Rule::Cells:
        return {Rules::tr("Enough cells"), Rules::tr("too few cells"),
                Rules::tr("A walk never enters a cell twice, so T steps need T + 1 open cells.")};
    case Rule::StepDistance:
        return {Rules::tr("Distance, at every step"), Rules::tr("too far"),
                Rules::tr("Wherever the walk stands, the steps that are left must cover the distance to D with the "
                          "walls ignored.")};
    }
    Q_UNREACHABLE();
}

QString describe(const Check& check, Cell cell) {
    switch (check.rule) {
    case Rule::Parity: return parity(check.finding);
    case Rule::Distance: return distanceAtStart(check.finding);
    case Rule::Cells: return enoughCells(check.finding);
    case Rule::StepDistance: return stepDistance(check.finding, cell);
    }
    Q_UNREACHABLE();
}

} // namespace tempter::words
