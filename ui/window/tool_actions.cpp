#include "window/tool_actions.h"

#include "canvas/editor.h"
#include "render/icons.h"
#include "window/action.h"

#include <QMenu>

namespace tempter {

ToolActions::ToolActions(Editor& editor, QObject* parent) : QActionGroup(parent) {
    const auto add = [&](ToolKind kind, const ActionSpec& spec) {
        QAction* action = makeAction(this, spec, [&editor, kind] { editor.setTool(kind); });
        action->setCheckable(true);
        action->setChecked(editor.tool() == kind);
        addAction(action);
        connect(&editor, &Editor::toolChanged, action,
                [action, kind](ToolKind now) { action->setChecked(now == kind); });
        return action;
    };
    add(ToolKind::Wall, {tr("&Wall"), {Qt::Key_B}, "wall"});
    add(ToolKind::Erase, {tr("&Erase"), {Qt::Key_E}, "erase"});
    add(ToolKind::Line, {tr("&Line"), {Qt::Key_L}, "line"});
    QAction* box = add(ToolKind::Box, {tr("&Box"), {Qt::Key_R}, "box"});
    add(ToolKind::Fill, {tr("&Fill"), {Qt::Key_F}, "fill"});
    add(ToolKind::Select, {tr("Sele&ct"), {Qt::Key_M}, "select"});
    add(ToolKind::Start, {tr("&Start"), {Qt::Key_S}, "start"});
    add(ToolKind::Door, {tr("&Door"), {Qt::Key_D}, "door"});

    filled_ = makeSwitch(parent, {tr("F&illed Boxes"), {Qt::SHIFT | Qt::Key_R}}, [&editor, box](bool on) {
        editor.setBoxesFilled(on);
        editor.setTool(ToolKind::Box);
        box->setIcon(icon(on ? "box-filled" : "box"));
    });
    editor.setBoxesFilled(false);
}

void ToolActions::fill(QMenu& menu) const {
    menu.addActions(actions());
    menu.addSeparator();
    menu.addAction(filled_);
}

} // namespace tempter
