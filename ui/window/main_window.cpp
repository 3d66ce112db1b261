#include "window/main_window.h"

#include "canvas/canvas.h"
#include "panels/caption_bar.h"
#include "panels/maze_list_view.h"
#include "panels/rules_panel.h"
#include "panels/size_fields.h"
#include "panels/transport_bar.h"
#include "panels/verdict_chip.h"
#include "render/icons.h"
#include "window/dock.h"
#include "window/edit_actions.h"
#include "window/file_actions.h"
#include "window/key_routing.h"
#include "window/search_actions.h"
#include "window/status_bar.h"
#include "window/tool_actions.h"
#include "window/view_actions.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace tempter {

MainWindow::MainWindow() : canvas_(new Canvas(editor_, playback_)), files_(new FileActions(document_, this)) {
    connect(&document_, &Document::changed, &playback_,
            [this] { playback_.load(document_.maze(), document_.details().settings); });
    connect(&document_, &Document::mazeOpened, canvas_, &Canvas::fit);
    connect(&document_, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    addBars();
    new KeyRouting(*canvas_, canvas_);
    setWindowIcon(icon("tempter"));
    resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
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
}

void MainWindow::addBars() {
    const auto* edit = new EditActions(document_, this);
    const auto* tools = new ToolActions(editor_, this);
    const auto* search = new SearchActions(playback_, this);

    files_->fill(*menuBar()->addMenu(tr("&File")));
    edit->fill(*menuBar()->addMenu(tr("&Edit")));
    menuBar()->addMenu(tr("&Tools"))->addActions(tools->actions());
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    addZoomActions(*viewMenu, *canvas_);
    viewMenu->addSeparator();
    search->fill(*menuBar()->addMenu(tr("&Search")));

    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({22, 22});
    bar->addActions(tools->actions());
    bar->addSeparator();
    bar->addActions(edit->history());
    bar->addSeparator();
    bar->addWidget(new SizeFields(document_));
    bar->addWidget(new VerdictChip(playback_));

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
    middle->addWidget(new CaptionBar(playback_));
    middle->addWidget(new TransportBar(playback_, search->transport(), search->play()));
    setStatusBar(new StatusBar(editor_, playback_));
    addDocks(*viewMenu);
}

void MainWindow::addDocks(QMenu& viewMenu) {
    auto* mazes = new Dock("mazes", tr("Mazes in this file"), new MazeListView(document_));
    auto* rules = new Dock("rules", tr("Pruning rules"), Dock::scrolling(new RulesPanel(document_, playback_)));
    addDockWidget(Qt::LeftDockWidgetArea, mazes);
    addDockWidget(Qt::RightDockWidgetArea, rules);
    viewMenu.addActions({mazes->toggleViewAction(), rules->toggleViewAction()});

    mazes->hide();
    connect(&document_.list(), &MazeList::modelReset, mazes, [this, mazes] {
        if (document_.list().rowCount() > 1)
            mazes->show();
    });
}

void MainWindow::updateTitle() {
    setWindowTitle(files_->documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    canvas_->setFocus(); // so that a number still being typed counts as a change
    event->setAccepted(files_->mayDiscard());
}

} // namespace tempter
