#include "window/edit_actions.h"

#include "document/document.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

EditActions::EditActions(Document& document, QObject* parent) : QObject(parent), document_(document) {
    undo_ = makeAction(this, {{}, standardKeys(QKeySequence::Undo), "undo"}, [this] { document_.history().undo(); });
    redo_ = makeAction(this, {{}, standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y), "redo"},
                       [this] { document_.history().redo(); });
    undo_->setIconText(tr("Undo"));
    redo_->setIconText(tr("Redo"));
    connect(&document.history(), &QUndoStack::indexChanged, this, &EditActions::follow);
    follow();
}

void EditActions::fill(QMenu& menu) const {
    menu.addActions(history());
}

void EditActions::follow() {
    const QUndoStack& history = document_.history();
    undo_->setEnabled(history.canUndo());
    redo_->setEnabled(history.canRedo());
    setActionText(undo_, tr("&Undo %1").arg(history.undoText()).trimmed());
    setActionText(redo_, tr("&Redo %1").arg(history.redoText()).trimmed());
}

} // namespace tempter
