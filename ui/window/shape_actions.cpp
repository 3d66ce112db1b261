#include "window/shape_actions.h"

#include "canvas/editor.h"
#include "maze/reshape.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

ShapeActions::ShapeActions(Document& document, Editor& editor, QWidget* window)
    : QObject(window), document_(document), editor_(editor), rows_(new QMenu(tr("&Rows"), window)),
      columns_(new QMenu(tr("C&olumns"), window)) {
    addLineActions(Axis::Row);
    addLineActions(Axis::Column);
}

void ShapeActions::fill(QMenu& menu) {
    const auto add = [this](QMenu& to, const QString& text, Maze (*change)(const Maze&)) {
        QAction* action = makeAction(
            this, {text}, [this, text, change] { document_.edit(plainText(text), change(document_.committedMaze())); });
        to.addAction(action);
        return action;
    };
    add(menu, tr("&Clear Walls"), cleared);
    add(menu, tr("&Invert Walls"), inverted);
    QAction* border = add(menu, tr("Add a &Border"), bordered);
    connect(&document_, &Document::committed, border, [this, border] {
        const Size size = document_.committedMaze().size();
        border->setEnabled(isAllowed({size.rows + 2, size.columns + 2}));
    });
    add(menu, tr("&Swap S and D"), swappedEnds);
    QMenu& turn = *menu.addMenu(tr("Rotate and &Flip"));
    add(turn, tr("Rotate &Right"), rotatedRight);
    add(turn, tr("Rotate &Left"), rotatedLeft);
    add(turn, tr("Flip &Horizontally"), flippedHorizontally);
    add(turn, tr("Flip &Vertically"), flippedVertically);
    menu.addMenu(rows_);
    menu.addMenu(columns_);
}

// Each names the row or column that it would act on.
void ShapeActions::addLineActions(Axis axis) {
    const bool isRow = axis == Axis::Row;
    const auto index = [this, axis] { return along(axis, editor_.currentCell()); };
    const auto insert = [this, axis, isRow](int at) {
        document_.edit(isRow ? tr("Insert Row") : tr("Insert Column"), withLine(document_.committedMaze(), axis, at));
    };
    QAction* before = makeAction(this, {}, [insert, index] { insert(index()); });
    QAction* after = makeAction(this, {}, [insert, index] { insert(index() + 1); });
    QAction* remove = makeAction(this, {}, [this, axis, isRow, index] {
        document_.edit(isRow ? tr("Delete Row") : tr("Delete Column"),
                       withoutLine(document_.committedMaze(), axis, index()));
    });
    menuOf(axis).addActions({before, after, remove});

    const auto follow = [=, this] {
        const int number = index() + 1;
        before->setText((isRow ? tr("Insert &Above Row %1") : tr("Insert &Left of Column %1")).arg(number));
        after->setText((isRow ? tr("Insert &Below Row %1") : tr("Insert &Right of Column %1")).arg(number));
        remove->setText((isRow ? tr("&Delete Row %1") : tr("&Delete Column %1")).arg(number));
        const Size size = document_.committedMaze().size();
        for (QAction* action : {before, after})
            action->setEnabled(isAllowed(grown(size, axis, 1)));
        remove->setEnabled(isAllowed(grown(size, axis, -1)));
    };
    connect(&editor_, &Editor::changed, this, follow);
    follow();
}

} // namespace tempter
