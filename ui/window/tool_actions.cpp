#include "window/tool_actions.h"

#include "canvas/editor.h"
#include "window/action.h"

namespace tempter {

ToolActions::ToolActions(Editor& editor, QObject* parent) : QActionGroup(parent) {
    const auto add = [&](ToolKind kind, const ActionSpec& spec) {
        QAction* action = makeAction(this, spec, [&editor, kind] { editor.setTool(kind); });
        action->setCheckable(true);
        action->setChecked(editor.tool() == kind);
        addAction(action);
        connect(&editor, &Editor::toolChanged, action,
                [action, kind](ToolKind now) { action->setChecked(now == kind); });
    };
    add(ToolKind::Wall, {tr("&Wall"), {Qt::Key_B}, "wall"});
    add(ToolKind::Erase, {tr("&Erase"), {Qt::Key_E}, "erase"});
    add(ToolKind::Start, {tr("&Start"), {Qt::Key_S}, "start"});
    add(ToolKind::Door, {tr("&Door"), {Qt::Key_D}, "door"});
}

} // namespace tempter
