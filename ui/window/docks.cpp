#include "window/docks.h"

#include "document/document.h"
#include "panels/code_panel.h"
#include "panels/mazes_panel.h"
#include "panels/pruning_bars.h"
#include "panels/rules_panel.h"
#include "panels/stack_view.h"
#include "panels/text_panel.h"
#include "panels/tree_view.h"
#include "window/action.h"
#include "window/dock.h"
#include "window/maze_list_actions.h"

#include <QMainWindow>
#include <QMenu>
#include <QScrollArea>

namespace tempter {

Docks addDocks(QMainWindow& window, QMenu& menu, Document& document, Playback& playback, const Answers& answers,
               const MazeListActions& listActions, LearnPanels learn) {
    window.setAnimated(false); // so that a drag is over when the button is let go
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    int number = 0;
    const auto add = [&](Qt::DockWidgetArea area, const QString& name, const QString& title, QWidget* content) {
        auto* dock = new Dock(name, title, content);
        window.addDockWidget(area, dock);
        dock->hide();
        dock->toggleViewAction()->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + number++));
        menu.addAction(dock->toggleViewAction());
        return dock;
    };
    auto* mazesPanel = new MazesPanel(document, answers, listActions.forList());
    Dock* mazes = add(Qt::LeftDockWidgetArea, "mazes", Dock::tr("Mazes in this file"), mazesPanel);
    Dock* text = add(Qt::LeftDockWidgetArea, "text", Dock::tr("Judge text"), new TextPanel(document));
    Dock* rules = add(Qt::RightDockWidgetArea, "rules", Dock::tr("Pruning rules"),
                      Dock::scrolling(new RulesPanel(document, playback)));
    rules->show();
    const QList<Dock*> debugger{add(Qt::RightDockWidgetArea, "bars", Dock::tr("Cells entered before the verdict"),
                                    new PruningBars(playback, answers)),
                                add(Qt::BottomDockWidgetArea, "tree", Dock::tr("Search tree"), new TreeView(playback)),
                                add(Qt::LeftDockWidgetArea, "code", Dock::tr("Code"), new CodePanel(playback)),
                                add(Qt::LeftDockWidgetArea, "stack", Dock::tr("Call stack"), new StackView(playback))};
    Dock* lesson = add(Qt::LeftDockWidgetArea, "lesson", Dock::tr("Lesson"), learn.lesson);
    Dock* check = add(Qt::RightDockWidgetArea, "check", Dock::tr("Check my solution"), Dock::scrolling(learn.check));
    check->setFocusProxy(learn.check);
    window.tabifyDockWidget(rules, check);
    menu.addAction(
        makeAction(&window, {Dock::tr("All &Debugger Panels"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}}, [debugger] {
            const bool allShow = std::ranges::all_of(debugger, &QWidget::isVisible);
            for (Dock* dock : debugger)
                dock->setVisible(!allShow);
        }));

    QObject::connect(&document.list(), &MazeList::rowsInserted, mazes, &QWidget::show);
    QObject::connect(&document.list(), &MazeList::modelReset, mazes, [&document, mazes] {
        const std::vector<MazeEntry>& entries = document.file().entries;
        if (isLesson(document.file()))
            mazes->hide(); // a lesson has its own way to turn pages
        else if (entries.size() > 1 || !entries.front().details.notes.isEmpty())
            mazes->show();
    });
    QObject::connect(&listActions, &MazeListActions::renameRequested, mazes, [mazes, mazesPanel] {
        mazes->show();
        mazesPanel->startRenaming();
    });
    QObject::connect(&document, &Document::unfinishedTextChanged, text, [&document, text] {
        if (!document.unfinishedText().isEmpty())
            text->show();
    });
    return {mazes,
            text,
            lesson,
            check,
            {{Aid::Rules, rules},
             {Aid::Bars, debugger[0]},
             {Aid::Tree, debugger[1]},
             {Aid::Code, debugger[2]},
             {Aid::Stack, debugger[3]}}};
}

} // namespace tempter
