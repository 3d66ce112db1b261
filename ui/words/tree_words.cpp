#include "words/tree_words.h"

#include "words/phrases.h"
#include "words/rule_words.h"

#include <QCoreApplication>

namespace tempter::words {
namespace {

struct Tree {
    Q_DECLARE_TR_FUNCTIONS(Tree)
};

QString outcomeOf(const Fold& fold) {
    switch (fold.ending) {
    case Ending::Cut: return Tree::tr("Cut by “%1”: %2.").arg(wordsFor(fold.rule).name, wordsFor(fold.rule).failure);
    case Ending::TooEarly: return Tree::tr("Dead end: at D too early.");
    case Ending::OutOfSteps: return Tree::tr("Dead end: out of steps.");
    case Ending::Found: return Tree::tr("A walk ends here.");
    case Ending::Explored: break;
    }
    if (fold.size == 1)
        return Tree::tr("Every neighbour was blocked.");
    return (
        fold.walks == 0
            ? Tree::tr("The search entered %1 from here on, and found no walk.").arg(cells(fold.size))
            : Tree::tr("The search entered %1 from here on, and found %2.").arg(cells(fold.size), walks(fold.walks)));
}

} // namespace

QString neverEntered(const Ghost& ghost) {
    const Count saved = ghost.root.size - 1;
    return Tree::tr("%1\nnever entered")
        .arg(!ghost.isWhole      ? moreThan(saved)
             : saved < 1'000'000 ? cells(saved)
                                 : shortNumber(saved));
}

QString describe(const Fold& fold, Cell cell) {
    return Tree::tr("Step %1, to %2.").arg(number(fold.depth), place(cell)) + u' ' + outcomeOf(fold);
}

QString frameLine(const Moment& moment, int depth, int steps, const Order& order) {
    const Cell cell = moment.walk[depth];
    const std::span<const Move> untried = untriedAt(moment, depth, order);
    QStringList arrows;
    for (const Move move : untried)
        arrows << arrowOf(move);
    return QStringLiteral("walk((%1, %2), left=%3)")
               .arg(cell.row + 1)
               .arg(cell.column + 1)
               .arg(steps - depth)
               .leftJustified(21) +
           (untried.empty() ? Tree::tr(" returns") : Tree::tr(" to try: %1").arg(arrows.join(u' ')));
}

} // namespace tempter::words
