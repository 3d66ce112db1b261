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

#include <QApplication>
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

MainWindow::MainWindow()
    : canvas_(new Canvas(editor_, playback_)), notice_(new Notice(*canvas_)),
      exports_(new ExportActions(document_, playback_, *notice_, this)),
      files_(new FileActions(document_, *notice_, *exports_, this)) {
    connect(&document_, &Document::changed, &playback_,
            [this] { playback_.load(document_.maze(), document_.details().settings); });
    connect(&document_, &Document::mazeOpened, canvas_, [this] {
        canvas_->fit();
        playback_.clearCellBreakpoints();
    });
    connect(canvas_, &Canvas::breakpointRequested, &playback_, &Playback::toggleBreakpoint);
    connect(&editor_.selection(), &Selection::refused, notice_,
            [this](const QString& reason) { notice_->post(reason); });
    connect(&document_, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&autosave_, &Autosave::failed, notice_, [this](const QString& reason) {
        notice_->post(tr("Autosave is failing (%1), so a crash would lose unsaved work.").arg(reason));
    });

    Actions actions{new EditActions(document_, editor_, *new Clipboard(document_, editor_, this), this),
                    new ToolActions(editor_, this),
                    new ShapeActions(document_, editor_, this),
                    new MazeListActions(document_, this),
                    new SearchActions(playback_, this),
                    new AnswerActions(answers_, this),
                    new QMenu(tr("&View"), this),
                    new QMenu(tr("&Learn"), this)};
    addMenus(actions);
    addBars(actions);
    addLearning(actions);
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
    return openAnother();
}

MainWindow& MainWindow::openAnother() {
    auto* other = new MainWindow;
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->setGeometry(geometry().adjusted(40, 40, 0, 0)); // inside this one, so surely on the screen
    other->show();
    other->canvas_->setFocus();
    return *other;
}

// Whether it holds only the example or a lesson, with no work of the user's.
bool MainWindow::isSpare() const {
    const Origin& origin = document_.origin();
    return !document_.isModified() && document_.unfinishedText().isEmpty() && origin.path.isEmpty() &&
           (origin.name.isEmpty() || lesson_.builtIn());
}

void MainWindow::openLesson(int index) {
    document_.settle();
    MainWindow* host = isSpare() ? this : nullptr;
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* other = qobject_cast<MainWindow*>(widget); !host && other && other->isVisible() && other->isSpare())
            host = other;
    if (!host)
        host = &openAnother();
    host->notice_->hide();
    host->lesson_.openBuiltIn(index);
    host->raise();
    host->activateWindow();
    host->canvas_->setFocus();
}

// To the maze that the lesson is being written from, or the window that it was opened from, or else the example.
void MainWindow::leaveLesson() {
    const std::vector<MazeEntry>& entries = document_.file().entries;
    const auto plain = std::ranges::find_if(entries, [](const MazeEntry& entry) { return !entry.details.page; });
    const auto isOther = [this](QWidget* other) {
        return other != this && qobject_cast<MainWindow*>(other) && other->isVisible();
    };
    if (plain != entries.end())
        document_.setCurrent(static_cast<int>(plain - entries.begin()));
    else if (std::ranges::any_of(QApplication::topLevelWidgets(), isOther))
        close();
    else if (files_->mayDiscard())
        files_->openExample();
}

void MainWindow::addLearning(const Actions& actions) {
    auto* learn = new LearnActions(document_, playback_, answers_, lesson_, *notice_, this);
    auto* page = new LessonPanel(lesson_);
    auto* check = new CheckPanel(document_, answers_);
    const Docks docks = addDocks(*this, *actions.view, document_, playback_, answers_, *actions.list, {page, check});
    stage_ = new Stage(*this, lesson_, docks, actions.switches);
    learn->fill(*actions.learn, *stage_, *docks.check);
    connect(learn, &LearnActions::lessonRequested, this, &MainWindow::openLesson);
    connect(page, &LessonPanel::lessonRequested, this, &MainWindow::openLesson);
    connect(page, &LessonPanel::leaveRequested, this, &MainWindow::leaveLesson);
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
    actions.view->addAction(makeAction(this, {tr("&Presenter View"), {Qt::Key_F5}}, [this] { present(); }));
    actions.view->addSeparator();
    actions.answers->fill(*actions.view);
    actions.view->addSeparator();
    actions.switches = addOverlayActions(*actions.view, *canvas_);
    actions.switches[Aid::Strip] = actions.answers->panelSwitch();
    actions.view->addSeparator();

    QMenu& search = *menuBar()->addMenu(tr("&Search"));
    actions.search->fill(search);
    addBreakpointActions(*search.addMenu(tr("Brea&kpoints")), playback_, editor_);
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
    bar->addWidget(new SizeFields(document_));
    bar->addWidget(new VerdictChip(answers_));
    setMinimumWidth(bar->sizeHint().width()); // none of it may hide in an overflow menu

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
    auto* answers = new AnswerPanel(answers_, document_, actions.answers->occasional());
    actions.answers->offerToHide(*answers);
    middle->addWidget(answers);
    middle->addWidget(new CaptionBar(playback_, saving_));
    middle->addWidget(new TransportBar(playback_, answers_, actions.search->transport(), actions.search->play()));
    setStatusBar(new StatusBar(editor_, playback_));
}

void MainWindow::present() {
    document_.settle();
    (new Presenter(playback_, saving_, answers_, canvas_->overlays(), this))->showFullScreen();
}

void MainWindow::updateTitle() {
    setWindowTitle(files_->documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    canvas_->setFocus(); // so that a number still being typed counts as a change
    event->setAccepted(files_->mayDiscard());
    if (!event->isAccepted())
        return;
    autosave_.discard();
    playback_.pause();
    stage_->clear();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
}

} // namespace tempter
