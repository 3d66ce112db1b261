// What a feature plugs into. A feature says what its actions and panels are, and the shell says where they stand.
#pragma once

#include "kit/action.h"
#include "kit/notice.h"
#include "workspace/workspace.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace tempter {

class Canvas;

// The groups of the menus, in their order.
enum class Section : std::uint8_t {
    File,
    History,
    Clipboard,
    Selection,
    Tools,
    Maze,
    View,
    Answers,
    Overlays,
    Panels,
    Search,
    Lessons,
    Practice,
    Bugs,
    Pages,
    Help
};

// In the order of their keys, Ctrl+1 to Ctrl+9.
enum class Panel : std::uint8_t { Mazes, Text, Rules, Bars, Tree, Code, Stack, Lesson, Checker };

class Shell {
public:
    virtual ~Shell() = default;

    virtual QMainWindow& window() = 0;
    virtual Canvas& canvas() = 0;
    virtual Notice& notice() = 0;

    // A null action is a separator.
    virtual void add(Section section, const QList<QAction*>& actions) = 0;
    // Makes these actions' keys work in the presenter view too.
    virtual void shareWithPresenter(const QList<QAction*>& actions) = 0;
    virtual void addToToolBar(const QList<QAction*>& actions, QWidget* widget) = 0;
    virtual void addUnderMaze(QWidget* widget) = 0;
    virtual QDockWidget& addPanel(Panel panel, const QString& title, QWidget* content) = 0;

    QAction* add(Section section, const ActionSpec& spec, std::function<void()> triggered) {
        QAction* action = makeAction(&window(), spec, std::move(triggered));
        add(section, {action});
        return action;
    }

    QMenu& addMenu(Section section, const QString& title);
    // A switch that shows the aid, and is ticked while it is shown.
    QAction* addSwitch(Section section, const ActionSpec& spec, Aids& aids, Aid aid);
};

} // namespace tempter
