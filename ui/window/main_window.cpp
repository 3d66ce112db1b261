#include "window/main_window.h"

#include "canvas/canvas.h"
#include "panels/caption_bar.h"
#include "panels/mazes_panel.h"
#include "panels/rules_panel.h"
#include "panels/size_fields.h"
#include "panels/text_panel.h"
#include "panels/transport_bar.h"
#include "panels/verdict_chip.h"
#include "render/icons.h"
#include "window/action.h"
#include "window/clipboard.h"
#include "window/dock.h"
#include "window/edit_actions.h"
#include "window/file_actions.h"
#include "window/generate_dialog.h"
#include "window/help_actions.h"
#include "window/key_routing.h"
#include "window/maze_list_actions.h"
#include "window/notice.h"
#include "window/recovery.h"
#include "window/search_actions.h"
#include "window/shape_actions.h"
#include "window/status_bar.h"
#include "window/tool_actions.h"
#include "window/view_actions.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace tempter {

struct MainWindow::Actions {
    EditActions* edit;
    ToolActions* tools;
    ShapeActions* shape;
    MazeListActions* list;
    SearchActions* search;
    QMenu* view;
};

MainWindow::MainWindow()
    : canvas_(new Canvas(editor_, playback_)), notice_(new Notice(*canvas_)),
      files_(new FileActions(document_, *notice_, this)) {
    connect(&document_, &Document::changed, &playback_,
            [this] { playback_.load(document_.maze(), document_.details().settings); });
    connect(&document_, &Document::mazeOpened, canvas_, &Canvas::fit);
    connect(&document_, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&autosave_, &Autosave::failed, notice_, [this](const QString& reason) {
        notice_->post(tr("Autosave is failing (%1), so a crash would lose unsaved work.").arg(reason));
    });

    const Actions actions{new EditActions(document_, editor_, *new Clipboard(document_, editor_, this), this),
                          new ToolActions(editor_, this),
                          new ShapeActions(document_, editor_, this),
                          new MazeListActions(document_, this),
                          new SearchActions(playback_, this),
                          new QMenu(tr("&View"), this)};
    addMenus(actions);
    addBars(actions);
    addDocks(actions);
    new KeyRouting(*canvas_, canvas_);
    setWindowIcon(icon("tempter"));

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // room for the frame
    restoreState(settings.value("window/docks").toByteArray());
    files_->openExample();
}

// The children refer to the members, so they must go first.
MainWindow::~MainWindow() {
    hide();
    while (!children().isEmpty())
        delete children().constLast();
}

void MainWindow::start(const QString& path) {
    show();
    canvas_->setFocus();
    if (!path.isEmpty())
        files_->open(path);
    offerRecovery(this, [this](const Origin& origin) -> Autosave& { return windowForRecovered(origin).autosave_; });
}

MainWindow& MainWindow::windowForRecovered(const Origin& origin) {
    if (!document_.isModified() && (document_.origin().path.isEmpty() || document_.origin().path == origin.path))
        return *this;
    auto* other = new MainWindow;
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->move(pos() + QPoint(40, 40));
    other->show();
    other->canvas_->setFocus();
    return *other;
}

void MainWindow::addMenus(const Actions& actions) {
    files_->fill(*menuBar()->addMenu(tr("&File")));
    actions.edit->fill(*menuBar()->addMenu(tr("&Edit")));
    actions.tools->fill(*menuBar()->addMenu(tr("&Tools")));

    QMenu& maze = *menuBar()->addMenu(tr("&Maze"));
    maze.addAction(makeAction(this, {tr("&Generate…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                              [this] { GenerateDialog(document_, this).exec(); }));
    maze.addSeparator();
    actions.shape->fill(maze);
    maze.addSeparator();
    actions.list->fill(maze);
    connect(canvas_, &Canvas::rulerMenuRequested, actions.shape,
            [shape = actions.shape](Axis axis, QPoint at) { shape->menuOf(axis).popup(at); });

    menuBar()->addMenu(actions.view);
    addZoomActions(*actions.view, *canvas_);
    appearance_.fill(*actions.view->addMenu(tr("T&heme")));
    actions.view->addSeparator();
    actions.search->fill(*menuBar()->addMenu(tr("&Search")));
    addHelpActions(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::addBars(const Actions& actions) {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({22, 22});
    bar->addActions(actions.tools->actions());
    bar->addSeparator();
    bar->addActions(actions.edit->history());
    bar->addWidget(new SizeFields(document_));
    bar->addWidget(new VerdictChip(playback_));
    setMinimumWidth(bar->sizeHint().width()); // none of it may hide in an overflow menu

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
    middle->addWidget(new CaptionBar(playback_));
    middle->addWidget(new TransportBar(playback_, actions.search->transport(), actions.search->play()));
    setStatusBar(new StatusBar(editor_, playback_));
}

void MainWindow::addDocks(const Actions& actions) {
    const auto add = [&](Qt::DockWidgetArea area, Dock* dock, const QKeySequence& key) {
        addDockWidget(area, dock);
        dock->hide();
        dock->toggleViewAction()->setShortcut(key);
        actions.view->addAction(dock->toggleViewAction());
        return dock;
    };
    auto* mazesPanel = new MazesPanel(document_, actions.list->forList());
    Dock* mazes =
        add(Qt::LeftDockWidgetArea, new Dock("mazes", tr("Mazes in this file"), mazesPanel), Qt::CTRL | Qt::Key_1);
    add(Qt::LeftDockWidgetArea, new Dock("text", tr("Judge text"), new TextPanel(document_)), Qt::CTRL | Qt::Key_2);
    add(Qt::RightDockWidgetArea,
        new Dock("rules", tr("Pruning rules"), Dock::scrolling(new RulesPanel(document_, playback_))),
        Qt::CTRL | Qt::Key_3)
        ->show();

    // The list comes out by itself when it has something to show.
    connect(&document_.list(), &MazeList::rowsInserted, mazes, &QWidget::show);
    connect(&document_.list(), &MazeList::modelReset, mazes, [this, mazes] {
        if (document_.list().rowCount() > 1 || !document_.list().at(0).details.notes.isEmpty())
            mazes->show();
    });
    connect(actions.list, &MazeListActions::renameRequested, mazes, [mazes, mazesPanel] {
        mazes->show();
        mazesPanel->startRenaming();
    });
}

void MainWindow::updateTitle() {
    setWindowTitle(files_->documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    canvas_->setFocus(); // so that a number still being typed counts as a change
    editor_.release();
    event->setAccepted(files_->mayDiscard());
    if (!event->isAccepted())
        return;
    autosave_.discard();
    playback_.pause();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
}

} // namespace tempter
