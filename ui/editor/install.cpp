#include "editor/install.h"

#include "canvas/canvas.h"
#include "editor/actions.h"
#include "editor/generate_dialog.h"
#include "editor/mazes_panel.h"
#include "editor/size_fields.h"
#include "editor/status_bar.h"
#include "editor/text_panel.h"

namespace tempter {
namespace {

struct Editing {
    Q_DECLARE_TR_FUNCTIONS(Editing)
};

void addMazesPanel(Shell& shell, Workspace& work) {
    auto* panel = new MazesPanel(work);
    QDockWidget& dock = shell.addPanel(Panel::Mazes, Editing::tr("Mazes in this file"), panel);
    Document& document = work.document;
    panel->offer(addListActions(shell, document, [&dock, panel] {
        dock.show();
        panel->startRenaming();
    }));
    QObject::connect(&document.list(), &MazeList::rowsInserted, &dock, &QWidget::show);
    QObject::connect(&document.list(), &MazeList::modelReset, &dock, [&document, &dock] {
        const std::vector<MazeEntry>& entries = document.file().entries;
        if (isLesson(document.file()))
            dock.hide(); // a lesson has its own way to turn pages
        else if (entries.size() > 1 || !entries.front().details.notes.isEmpty())
            dock.show();
    });
}

void addTextPanel(Shell& shell, Document& document) {
    QDockWidget& dock = shell.addPanel(Panel::Text, Editing::tr("Judge text"), new TextPanel(document));
    for (const auto signal : {&Document::unfinishedTextChanged, &Document::mazeOpened})
        QObject::connect(&document, signal, &dock, [&document, &dock] {
            if (!document.unfinishedText().isEmpty())
                dock.show();
        });
}

} // namespace

void installEditor(Shell& shell, Workspace& work) {
    Document& document = work.document;
    shell.addToToolBar(addToolActions(shell) + QList<QAction*>{nullptr} + addEditActions(shell, document),
                       makeSizeFields(document));
    shell.add(Section::Maze, {Editing::tr("&Generate…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
              [&] { askToGenerate(document, &shell.window()); });
    addShapeActions(shell, document);
    addMazesPanel(shell, work);
    addTextPanel(shell, document);
    shell.window().setStatusBar(makeStatusBar(shell.canvas().editor(), work.playback));
}

} // namespace tempter
