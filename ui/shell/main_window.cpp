#include "shell/main_window.h"

#include "answers/install.h"
#include "checker/install.h"
#include "debugger/install.h"
#include "editor/install.h"
#include "files/file_actions.h"
#include "files/install.h"
#include "files/recovery.h"
#include "kit/dock.h"
#include "lessons/install.h"
#include "practice/install.h"
#include "render/icons.h"
#include "shell/appearance.h"
#include "shell/docks.h"
#include "shell/help.h"
#include "shell/key_routing.h"
#include "shell/language_menu.h"
#include "shell/presenter.h"
#include "shell/windows.h"
#include "words/errors.h"

#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace tempter {

MainWindow::MainWindow(std::shared_ptr<State> state)
    : state_(std::move(state)), canvas_(new Canvas(state_->editor, workspace())), notice_(new Notice(*canvas_)),
      docks_(new Docks(*this, workspace().aids)) {
    Workspace& work = workspace();
    applyTheme();
    makeFrame();
    addViewActions();
    installEditor(*this, work);
    files_ = &installFiles(*this, work);
    installAnswers(*this, work);
    installDebugger(*this, work);
    installLessons(*this, work);
    installPractice(*this, work);
    installChecker(*this, work);
    addHelpActions(*this);
    routeKeysAround(*canvas_);

    connect(&work, &Workspace::checkerRequested, this, [this] { windowWithoutLesson(*this).showChecker(); });
    connect(&work, &Workspace::lessonRequested, this, [this](int index) { openLesson(*this, index); });
    connect(&work, &Workspace::leaveLessonRequested, this, [this] { leaveLesson(*this); });
    connect(&work.lesson, &Lesson::pageOpened, &(*docks_)[Panel::Lesson], &QWidget::show);
    connect(&work.playback, &Playback::brokeDown, this, &MainWindow::tell);

    setMinimumWidth(toolBar_->sizeHint().width()); // none of it may hide in an overflow menu
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // room for the frame
    docks_->arrange(settings.value("window/docks").toByteArray());
}

// Child widgets use the state, but Qt deletes them after state_. The last connection holds a copy until they have gone.
MainWindow::~MainWindow() {
    delete findChild<Presenter*>();
    finishDockDrags(*this);
    hide();
    connect(this, &QObject::destroyed, [keptAlive = state_] {});
}

void MainWindow::makeFrame() {
    setWindowIcon(icon("tempter"));
    const auto addMenuOf = [this](const QString& title, std::initializer_list<Section> sections) {
        QMenu* menu = menuBar()->addMenu(title);
        for (const Section section : sections)
            sections_[section] = {menu, menu->addSeparator()};
    };
    addMenuOf(tr("&File"), {Section::File});
    addMenuOf(tr("&Edit"), {Section::History, Section::Clipboard, Section::Selection});
    addMenuOf(tr("&Tools"), {Section::Tools});
    addMenuOf(tr("&Maze"), {Section::Maze});
    addMenuOf(tr("&View"), {Section::View, Section::Answers, Section::Overlays, Section::Panels});
    addMenuOf(tr("&Search"), {Section::Search});
    addMenuOf(tr("&Learn"), {Section::Lessons, Section::Practice, Section::Bugs, Section::Pages});
    addMenuOf(tr("&Help"), {Section::Help});

    toolBar_ = addToolBar(tr("Tools"));
    toolBar_->setObjectName("tools");
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    toolBar_->setIconSize({22, 22});

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
}

void MainWindow::addViewActions() {
    constexpr qreal factor = 1.5;
    add(Section::View, {tr("Zoom &In"), standardKeys(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal)},
        [this] { canvas_->zoomBy(factor); });
    add(Section::View, {tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut)}, [this] { canvas_->zoomBy(1 / factor); });
    add(Section::View, {tr("&Fit the Maze"), {Qt::CTRL | Qt::Key_0}}, [this] { canvas_->fit(); });
    fillThemeMenu(addMenu(Section::View, tr("T&heme")));
    fillLanguageMenu(addMenu(Section::View, tr("Lan&guage")));
    add(Section::View, {tr("&Presenter View"), {Qt::Key_F5}},
        [this] { (new Presenter(workspace(), presenterActions_, this))->showFullScreen(); });
}

void MainWindow::add(Section section, const QList<QAction*>& actions) {
    const auto [menu, end] = sections_.at(section);
    for (QAction* action : actions)
        action ? menu->insertAction(end, action) : static_cast<void>(menu->insertSeparator(end));
}

void MainWindow::addToToolBar(const QList<QAction*>& actions, QWidget* widget) {
    for (QAction* action : actions)
        action ? toolBar_->addAction(action) : static_cast<void>(toolBar_->addSeparator());
    toolBar_->addWidget(widget);
}

void MainWindow::addUnderMaze(QWidget* widget) {
    centralWidget()->layout()->addWidget(widget);
}

QDockWidget& MainWindow::addPanel(Panel panel, const QString& title, QWidget* content) {
    QDockWidget& dock = docks_->add(panel, title, content);
    add(Section::Panels, {dock.toggleViewAction()});
    return dock;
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
    QDockWidget& dock = (*docks_)[Panel::Checker];
    dock.show();
    dock.raise();
    dock.setFocus();
}

void MainWindow::tell(const Breakdown& breakdown) {
    notice_->post(words::describe(breakdown) + u' ' + tr("The search was stopped, and your drawing is kept."));
}

bool MainWindow::mayDiscard() {
    canvas_->setFocus(); // so that a number still being typed counts as a change
    return files_->mayDiscard();
}

std::shared_ptr<MainWindow::State> MainWindow::retire() {
    workspace().playback.pause();
    finishDockDrags(*this);
    delete findChild<Presenter*>();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", docks_->ownLayout());
    return state_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore(); // in case saving throws
    event->setAccepted(mayDiscard());
    if (event->isAccepted())
        retire()->work.autosave.discard();
}

} // namespace tempter
