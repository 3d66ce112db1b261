#include "answers/answer_panel.h"
#include "driver/driver.h"
#include "kit/dock.h"
#include "search/search.h"
#include "search/solve.h"
#include "shell/windows.h"
#include "support/mazes.h"
#include "support/suite.h"
#include "words/phrases.h"
#include "words/practice_words.h"
#include "workspace/shelf.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace tempter::test {
namespace {

// For each page: what every number in its texts stands for, in order; and the answer that its explanation gives.
const QList<QStringList> quotedFigures{
    {"T", "shortest = 3", "T shortest shortest longest = NO", "shortest longest", "longest = 8"},
    {"left = it goes down", " = it backs out", "entered", "row column left = it goes down",
     "rows columns T entered = 90,007"},
    {"", "T T = NO", "T = NO", "rows columns T entered", "entered:none entered = 1"},
    {"down across distance T = 8", "distance T entered", "needed T entered entered:parity", "needed T shortest = NO"},
    {"T open", "T rows columns T T+1 open entered = NO", "", "open T T T+1 = it goes down", "open open-1 longest = 14"},
    {"away left entered = it goes down", "away left = it is cut", "entered entered:classic", "",
     "entered:classic entered:stepwise entered"},
    {"shortest = YES", "T shortest longest = NO", "T shortest = NO", "T = YES", "T = NO", "T open = 1", " = NO",
     "rows columns T"},
};

qint64 figureOf(const QString& name, const MazeEntry& page) {
    const Maze& maze = page.maze;
    SearchSettings settings = page.details.settings;
    if (name.startsWith("entered")) {
        const std::string rules = name.section(u':', 1).toStdString();
        if (!rules.empty())
            settings.rules = presetNamed(rules) ? rulesOf(*presetNamed(rules)) : RuleSet{ruleNamed(rules).value()};
        return solve(maze, settings).entered;
    }
    if (name == "shortest" || name == "longest")
        return name == "shortest" ? walksByLength(maze).begin()->first : walksByLength(maze).rbegin()->first;
    Search search(maze, settings);
    do
        search.step();
    while (!search.isFinished() && search.position() < page.details.page->at);
    const Event event = search.event();
    const Cell across = *maze.door() - *maze.start();
    const std::map<QString, qint64> figures{{"T", maze.steps()},
                                            {"T+1", maze.steps() + 1},
                                            {"rows", maze.size().rows},
                                            {"columns", maze.size().columns},
                                            {"open", maze.openCells()},
                                            {"open-1", maze.openCells() - 1},
                                            {"down", across.row},
                                            {"across", across.column},
                                            {"distance", distance(*maze.start(), *maze.door())},
                                            {"away", distance(event.cell, *maze.door())},
                                            {"row", event.cell.row + 1},
                                            {"column", event.cell.column + 1},
                                            {"left", event.left},
                                            {"needed", event.check.value_or(Check{}).finding.needed}};
    return figures.at(name);
}

QStringList numbersIn(const MazeDetails& details) {
    const Question question = details.page->question.value_or(Question{});
    const QString text = QStringList{details.title, details.notes, question.text, question.explanation}.join(u' ');
    QStringList numbers;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\d+(,\d{3})*)").globalMatch(text))
        numbers << match.captured();
    return numbers;
}

QString shownDocks(Driver& app) {
    QStringList names;
    for (const Dock* dock : app.window().findChildren<Dock*>())
        if (dock->isVisible())
            names << dock->objectName();
    names.sort();
    return names.join(u' ');
}

QList<MainWindow*> otherWindows(Driver& app) {
    QList<MainWindow*> others = openWindows();
    others.removeOne(&app.window());
    return others;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyQuotedFigureIsTheSolvers() {
        QCOMPARE(builtInLessons(), 7);
        for (int lesson = 0; lesson < builtInLessons(); ++lesson) {
            const std::vector<MazeEntry> pages = builtInLesson(lesson).entries;
            QCOMPARE(std::ssize(pages), quotedFigures[lesson].size());
            for (int index = 0; const MazeEntry& entry : pages) {
                const QString& quoted = quotedFigures[lesson][index++];
                QStringList figures;
                for (const QString& name : quoted.section(" = ", 0, 0).split(u' ', Qt::SkipEmptyParts))
                    figures << words::number(figureOf(name, entry));
                QCOMPARE(numbersIn(entry.details), figures);
                const Page& page = *entry.details.page;
                const Problem problem{entry.maze, entry.details.settings};
                QCOMPARE(page.question
                             ? words::describe(rightReplyTo(page.question->ask, problem, page.at).value().reply)
                             : QString(),
                         quoted.section(" = ", 1));
                QVERIFY(!page.mistake || exhibitOf(*page.mistake).maze == entry.maze);
            }
        }
    }

    void aQuestionHidesTheAnswersUntilItIsAnswered() {
        Driver app;
        app.choose("3. The chessboard");
        QCOMPARE(shownDocks(app), "lesson");
        QVERIFY(app.canvas().overlays().chessboard && !app.work().cover.isOn());
        app.find<QPushButton>("Next Page").click();
        QVERIFY(app.work().cover.isOn());
        app.find<QPushButton>("YES").click();
        QTRY_COMPARE(app.find<QLabel>("outcome").text(), "Not quite. The answer: NO");
        QVERIFY(!app.work().cover.isOn());

        app.key("Ctrl+PgDown", 2);
        QTRY_COMPARE_WITH_TIMEOUT(app.moment().tally.entered, 90'007, patienceMs);
        QCOMPARE(shownDocks(app), "lesson rules");
        app.key("Ctrl+PgDown");
        app.find<QLineEdit>("Your answer").setFocus();
        app.type("1\n");
        QTRY_COMPARE(app.find<QLabel>("outcome").text(), "Correct: 1");
        app.find<QPushButton>("Next Lesson").click();
        QCOMPARE(app.find<QLabel>("pageTitle").text(), "Too far to go");

        app.find<QToolButton>("Leave").click();
        QCOMPARE(shownDocks(app), "rules");
        QVERIFY(!app.canvas().overlays().chessboard && !app.work().cover.isHeld());
    }

    void aClosedLessonPanelComesBackWithTheNextPage() {
        Driver app;
        app.choose("3. The chessboard");
        app.key("Ctrl+8");
        QCOMPARE(shownDocks(app), "");
        app.key("Ctrl+PgDown");
        QCOMPARE(shownDocks(app), "lesson");
    }

    void aLessonNeverCostsADrawing() {
        Driver app;
        app.click({0, 1});
        const MazeFile drawing = app.document().file();
        app.choose("1. Exactly T steps");
        app.choose("2. Backtracking");
        QCOMPARE(app.document().file(), drawing);
        QVERIFY(app.document().history().canUndo());
        QCOMPARE(otherWindows(app).size(), 1);
        QCOMPARE(otherWindows(app).first()->workspace().lesson.builtIn(), 1);
        QVERIFY(otherWindows(app).first()->close());
    }

    void aLessonInANewWindowGivesTheCodeTheWidthItNeedsAndNoMore() {
        Driver app;
        app.click({0, 1});
        app.choose("2. Backtracking");
        const std::unique_ptr<MainWindow> other(otherWindows(app).first());
        QVERIFY(QTest::qWaitForWindowExposed(other.get()));
        const auto* code = other->findChild<Dock*>("code");
        QCOMPARE(code->width(), code->sizeHint().width());
    }

    void whatAPageShowsIsNotTakenForTheUsersChoice() {
        Driver app;
        app.choose("3. The chessboard");
        QVERIFY(app.canvas().overlays().chessboard && app.find<AnswerPanel>().isHidden());
        const MainWindow other;
        QVERIFY(!other.findChild<AnswerPanel*>()->isHidden());
    }

    void aPanelInMidDragIsPutDownBeforeThePanelsChange_data() {
        QTest::addColumn<QString>("item");
        QTest::addColumn<bool>("byItsEdge");
        for (const char* item : {"2. Backtracking", "New", "Quit"})
            for (const bool byItsEdge : {false, true})
                QTest::addRow("%s, %s", item, byItsEdge ? "edge" : "title") << item << byItsEdge;
    }
    void aPanelInMidDragIsPutDownBeforeThePanelsChange() {
        QFETCH(QString, item);
        QFETCH(bool, byItsEdge);
        Driver app;
        app.choose("3. The chessboard");
        QCoreApplication::processEvents();
        const Dock& dock = app.find<Dock>("lesson");
        const QPoint grip = app.pointOf(dock, byItsEdge ? QPoint(dock.width(), 200) : QPoint(100, 12));
        const int width = dock.width();
        app.press(grip);
        app.hover(grip + QPoint(150, 90));
        QTRY_VERIFY(byItsEdge ? dock.width() > width : dock.isFloating());
        app.choose(item);
        QVERIFY(!dock.isFloating() && !QWidget::mouseGrabber());
        app.release(grip + QPoint(160, 90));
        QCoreApplication::processEvents();
    }

    void theCheckerLeavesALessonAlone() {
        Driver app;
        app.choose("7. Classic bugs");
        app.choose("Check My Solution");
        QVERIFY(app.window().workspace().lesson.isOpen());
        QCOMPARE(otherWindows(app).size(), 1);
        QVERIFY(otherWindows(app).first()->findChild<Dock*>("check")->isVisible());
        QVERIFY(otherWindows(app).first()->close());
    }

    void tinkeringCanBeResetAndOnlyDrawingIsWork() {
        Driver app;
        app.choose("2. Backtracking");
        const Maze written = app.document().maze();
        app.typeInto("Steps T", "9\n");
        QVERIFY(!app.document().isModified());
        app.click({0, 1});
        QVERIFY(app.document().isModified());
        app.key("Ctrl+M");
        app.key("Ctrl+Z");
        app.find<QToolButton>("Reset Page").click();
        QCOMPARE(app.document().maze(), written);
        QTRY_COMPARE(app.moment().position, 1);
        QVERIFY(!app.document().isModified());
    }

    void aTeacherWritesALessonAndHandsItOut() {
        Driver app;
        app.key("PgDown", 7);
        app.key("1");
        app.key("Ctrl+5");
        QTRY_COMPARE(app.moment().position, 7);
        app.expectDialog([](QDialog& form) {
            form.findChild<QLineEdit*>()->setText("<b>Mine");
            form.findChild<QPlainTextEdit*>()->setPlainText("Look.");
            form.findChild<QComboBox*>()->setCurrentText("What does the search do next?");
            form.accept();
        });
        app.choose("Add This Moment as a Page…");
        QVERIFY(!app.window().workspace().lesson.isOpen() && app.moment().position == 7);
        app.key("Ctrl+Z");
        QCOMPARE(app.document().list().rowCount(), 1);
        app.key("Ctrl+Shift+Z");
        app.expectFileDialog(app.path("mine.maze"));
        app.key("Ctrl+S");
        app.key("1");
        app.key("Ctrl+5");
        app.key("Ctrl+N");

        app.open(app.path("mine.maze"));
        QCOMPARE(app.find<QLabel>("pageTitle").text(), "<b>Mine");
        QCOMPARE(shownDocks(app), "lesson rules tree");
        QVERIFY(app.canvas().overlays().chessboard);
        QTRY_COMPARE(app.moment().position, 7);
        app.find<QPushButton>("Down").click();
        QTRY_COMPARE(app.find<QLabel>("outcome").text(), "Correct: it goes down");
    }
};

const Suite<LessonsTest> lessonsTest(__FILE__);

} // namespace tempter::test

#include "lessons_test.moc"
