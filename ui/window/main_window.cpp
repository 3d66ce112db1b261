#include "window/main_window.h"

#include "canvas/canvas.h"
#include "learn/check_panel.h"
#include "learn/lesson_panel.h"
#include "learn/stage.h"
#include "panels/answer_panel.h"
#include "panels/caption_bar.h"
#include "panels/size_fields.h"
#include "panels/transport_bar.h"
#include "panels/verdict_chip.h"
#include "render/icons.h"
#include "window/action.h"
#include "window/answer_actions.h"
#include "window/breakpoint_actions.h"
#include "window/clipboard.h"
#include "window/dock.h"
#include "window/docks.h"
#include "window/edit_actions.h"
#include "window/export_actions.h"
#include "window/file_actions.h"
#include "window/generate_dialog.h"
#include "window/help_actions.h"
#include "window/key_routing.h"
#include "window/language_menu.h"
#include "window/learn_actions.h"
#include "window/maze_list_actions.h"
#include "window/notice.h"
#include "window/presenter.h"
#include "window/recovery.h"
#include "window/search_actions.h"
#include "window/shape_actions.h"
#include "window/status_bar.h"
#include "window/tool_actions.h"
#include "window/view_actions.h"
#include "window/windows.h"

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
    AnswerActions* answers;
    QMenu* view;
    QMenu* learn;
    std::map<Aid, QAction*> switches;
};

MainWindow::MainWindow(std::shared_ptr<Workspace> workspace)
    : work_(std::move(workspace)), canvas_(new Canvas(work_->editor, work_->playback)), notice_(new Notice(*canvas_)),
      exports_(new ExportActions(work_->document, work_->playback, canvas_->overlays(), *notice_, this)),
      files_(new FileActions(work_->document, *notice_, *exports_, this)) {
    connect(&work_->document, &Document::mazeOpened, canvas_, &Canvas::fit);
    connect(&work_->document.list(), &MazeList::modelReset, notice_, &QWidget::hide);
    connect(canvas_, &Canvas::breakpointRequested, &work_->playback, &Playback::toggleBreakpoint);
    connect(&work_->editor.selection(), &Selection::refused, notice_,
            [this](const QString& reason) { notice_->post(reason); });
    connect(&work_->document, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&work_->autosave, &Autosave::failed, notice_, [this](const QString& reason) {
        notice_->post(tr("Autosave is failing (%1), so a crash would lose unsaved work.").arg(reason));
    });

    Actions actions{
        new EditActions(work_->document, work_->editor, *new Clipboard(work_->document, work_->editor, this), this),
        new ToolActions(work_->editor, this),
        new ShapeActions(work_->document, work_->editor, this),
        new MazeListActions(work_->document, this),
        new SearchActions(work_->playback, this),
        new AnswerActions(work_->answers, this),
        new QMenu(tr("&View"), this),
        new QMenu(tr("&Learn"), this)};
    addMenus(actions);
    addBars(actions);
    addPanels(actions);
    new KeyRouting(*canvas_, canvas_);
    setWindowIcon(icon("tempter"));

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // room for the frame
    restoreState(settings.value("window/docks").toByteArray());
    updateTitle();
}

// The children refer to the workspace, and are deleted only after this. A connection lasts longer than they do.
MainWindow::~MainWindow() {
    finishDockDrags(*this);
    hide();
    work_->document.disconnect(this);
    connect(this, &QObject::destroyed, [keptAlive = work_] {});
}

void MainWindow::start(const QString& path) {
    bringForward();
    if (!path.isEmpty())
        files_->open(path);
    offerRecovery(this, [this](const Origin& origin) -> Autosave& {
        return windowForRecovered(*this, origin).workspace().autosave;
    });
}

void MainWindow::bringForward() {
    show();
    raise();
    activateWindow();
    canvas_->setFocus();
}

void MainWindow::showChecker() {
    bringForward();
    checkDock_->show();
    checkDock_->raise();
    checkDock_->setFocus();
}

bool MainWindow::mayDiscard() {
    canvas_->setFocus(); // so that a number still being typed counts as a change
    return files_->mayDiscard();
}

std::shared_ptr<Workspace> MainWindow::retire() {
    work_->playback.pause();
    finishDockDrags(*this);
    if (auto* presenter = findChild<Presenter*>())
        presenter->close(); // or the answers that it hid would stay hidden
    stage_->clear();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
    return work_;
}

void MainWindow::addPanels(const Actions& actions) {
    auto* learn = new LearnActions(work_->document, work_->playback, work_->answers, work_->lesson, *notice_, this);
    auto* page = new LessonPanel(work_->lesson);
    auto* check = new CheckPanel(work_->document, work_->answers);
    const Docks docks =
        addDocks(*this, *actions.view, work_->document, work_->playback, work_->answers, *actions.list, {page, check});
    stage_ = new Stage(*this, work_->lesson, docks, actions.switches);
    checkDock_ = docks.check;
    learn->fill(*actions.learn, *stage_);
    connect(learn, &LearnActions::checkerRequested, this, [this] { windowWithoutLesson(*this).showChecker(); });
    const auto open = [this](int index) { openLesson(*this, index); };
    connect(learn, &LearnActions::lessonRequested, this, open);
    connect(page, &LessonPanel::lessonRequested, this, open);
    connect(page, &LessonPanel::leaveRequested, this, [this] { leaveLesson(*this); });
    connect(page, &LessonPanel::labRequested, learn, &LearnActions::openLab);
    connect(check, &CheckPanel::labRequested, learn, &LearnActions::openLab);
}

void MainWindow::addMenus(Actions& actions) {
    files_->fill(*menuBar()->addMenu(tr("&File")));
    actions.edit->fill(*menuBar()->addMenu(tr("&Edit")),
                       makeAction(this, {tr("Copy as I&mage"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                                  [this] { exports_->copyAsImage(); }));
    actions.tools->fill(*menuBar()->addMenu(tr("&Tools")));

    QMenu& maze = *menuBar()->addMenu(tr("&Maze"));
    maze.addAction(makeAction(this, {tr("&Generate…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                              [this] { GenerateDialog(work_->document, this).exec(); }));
    maze.addSeparator();
    actions.shape->fill(maze);
    maze.addSeparator();
    actions.list->fill(maze);
    connect(canvas_, &Canvas::rulerMenuRequested, actions.shape,
            [shape = actions.shape](Axis axis, QPoint at) { shape->menuOf(axis).popup(at); });

    menuBar()->addMenu(actions.view);
    addZoomActions(*actions.view, *canvas_);
    appearance_.fill(*actions.view->addMenu(tr("T&heme")));
    fillLanguageMenu(*actions.view->addMenu(tr("Lan&guage")));
    actions.view->addAction(makeAction(this, {tr("&Presenter View"), {Qt::Key_F5}}, [this] { present(); }));
    actions.view->addSeparator();
    actions.answers->fill(*actions.view);
    actions.view->addSeparator();
    actions.switches = addOverlayActions(*actions.view, *canvas_);
    actions.switches[Aid::Strip] = actions.answers->panelSwitch();
    actions.view->addSeparator();

    QMenu& search = *menuBar()->addMenu(tr("&Search"));
    actions.search->fill(search);
    addBreakpointActions(*search.addMenu(tr("Brea&kpoints")), work_->playback, work_->editor);
    menuBar()->addMenu(actions.learn);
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
    bar->addWidget(new SizeFields(work_->document));
    bar->addWidget(new VerdictChip(work_->answers));
    setMinimumWidth(bar->sizeHint().width()); // none of it may hide in an overflow menu

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
    auto* answers = new AnswerPanel(work_->answers, work_->document, actions.answers->occasional());
    actions.answers->offerToHide(*answers);
    middle->addWidget(answers);
    middle->addWidget(new CaptionBar(work_->playback, work_->saving));
    middle->addWidget(
        new TransportBar(work_->playback, work_->answers, actions.search->transport(), actions.search->play()));
    setStatusBar(new StatusBar(work_->editor, work_->playback));
}

void MainWindow::present() {
    work_->document.settle();
    (new Presenter(work_->playback, work_->saving, work_->answers, canvas_->overlays(), this))->showFullScreen();
}

void MainWindow::updateTitle() {
    setWindowTitle(files_->documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(work_->document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscard());
    if (event->isAccepted())
        retire()->autosave.discard();
}

} // namespace tempter
