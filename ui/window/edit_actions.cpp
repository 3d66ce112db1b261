#include "window/edit_actions.h"

#include "canvas/editor.h"
#include "maze/reshape.h"
#include "window/action.h"
#include "window/clipboard.h"

#include <QMenu>

namespace tempter {

EditActions::EditActions(Document& document, Editor& editor, Clipboard& clipboard, QObject* parent)
    : QObject(parent), document_(document), editor_(editor), clipboard_(clipboard) {
    undo_ = makeAction(this, {{}, standardKeys(QKeySequence::Undo), "undo"}, [this] {
        document_.settle();
        document_.history().undo();
    });
    redo_ = makeAction(this, {{}, standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y), "redo"}, [this] {
        document_.settle();
        document_.history().redo();
    });

    connect(&document.history(), &QUndoStack::indexChanged, this, &EditActions::follow);
    follow();
}

void EditActions::fill(QMenu& menu, QAction* copyAsImage) {
    Selection& selection = editor_.selection();
    const auto add = [&](const ActionSpec& spec, std::function<void()> triggered) {
        menu.addAction(makeAction(this, spec, std::move(triggered)));
    };
    const auto addForSelection = [&](const ActionSpec& spec, const std::function<void()>& triggered) {
        add(spec, [this, triggered] {
            editor_.release(); // a drag in hand may be the very one that selects
            if (!editor_.selection().isEmpty())
                triggered();
        });
        QAction* action = menu.actions().constLast();
        action->setEnabled(!selection.isEmpty());
        connect(&selection, &Selection::changed, action,
                [action, &selection] { action->setEnabled(!selection.isEmpty()); });
    };
    const auto addTransform = [&](const QString& text, const QKeySequence& key, Maze (*change)(const Maze&)) {
        addForSelection({text, {key}}, [&selection, text, change] { selection.transform(plainText(text), change); });
    };

    menu.addActions(history());
    menu.addSeparator();
    addForSelection({tr("Cu&t"), standardKeys(QKeySequence::Cut)}, [this] { clipboard_.cut(); });
    add({tr("&Copy"), standardKeys(QKeySequence::Copy)}, [this] { clipboard_.copy(); });
    menu.addAction(copyAsImage);
    add({tr("&Paste"), standardKeys(QKeySequence::Paste)}, [this] { clipboard_.paste(); });
    addForSelection({tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}},
                    [&selection] { selection.erase(tr("Delete")); });
    menu.addSeparator();
    add({tr("Select &All"), standardKeys(QKeySequence::SelectAll)}, [this] {
        editor_.setTool(ToolKind::Select);
        editor_.selection().select({{}, document_.maze().size()});
    });
    addForSelection({tr("Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}}, [&selection] { selection.clear(); });
    addTransform(tr("Flip Selection &Horizontally"), Qt::Key_X, flippedHorizontally);
    addTransform(tr("Flip Selection &Vertically"), Qt::Key_Y, flippedVertically);
    addTransform(tr("Rotate Selection R&ight"), Qt::Key_Z, rotatedRight);
    addTransform(tr("Rotate Selection &Left"), Qt::SHIFT | Qt::Key_Z, rotatedLeft);
}

void EditActions::follow() {
    const QUndoStack& history = document_.history();
    undo_->setEnabled(history.canUndo());
    redo_->setEnabled(history.canRedo());
    setActionText(undo_, tr("&Undo %1").arg(history.undoText()).trimmed());
    setActionText(redo_, tr("&Redo %1").arg(history.redoText()).trimmed());
    undo_->setIconText(tr("Undo")); // the tool bar must not change its width
    redo_->setIconText(tr("Redo"));
}

} // namespace tempter
