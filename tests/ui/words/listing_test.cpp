#include "formats/maze_file.h"
#include "support/cli_process.h"
#include "support/mazes.h"
#include "support/suite.h"
#include "timeline/recording.h"
#include "words/listing.h"

#include <QTemporaryDir>

namespace tempter::test {
namespace {

using words::Language;
using words::Listing;

// What it printed, and after that any complaints.
QByteArray outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
    const Outcome outcome = runProgram(program, arguments, input);
    return (outcome.output + outcome.errors).toUtf8();
}

// With a dot printed for each call of walk(), which shows whether it is the very search that the window runs.
QByteArray outputOfListing(Language language, const SearchSettings& settings, Goal goal, bool dotted,
                           const QByteArray& input) {
    const QTemporaryDir folder;
    QString text = Listing(language, settings, goal).text();
    if (dotted)
        text.replace("bool walk(int r, int c, int left) {\n",
                     "bool walk(int r, int c, int left) {\nstd::cout << '.';\n")
            .replace("def walk(cell, left):\n", "def walk(cell, left):\n    print(end='.')\n");
    if (language == Language::Python) {
        writeFile(folder.filePath("a.py"), text.toUtf8());
        return outputOf("python3", {folder.filePath("a.py")}, input);
    }
    writeFile(folder.filePath("a.cpp"), text.toUtf8());
    // As C++98, since the judge's compiler is an old one.
    const QByteArray complaints = outputOf(
        CXX_COMPILER, {"-std=c++98", "-Wall", "-Wextra", "-o", folder.filePath("a"), folder.filePath("a.cpp")});
    return complaints.isEmpty() ? outputOf(folder.filePath("a"), {}, input) : complaints;
}

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void isAJudgeSolution() {
        const QByteArray input = contentsOf(testFile("sets/judge.txt"));
        for (const Language language : {Language::Cpp, Language::Python})
            QCOMPARE(outputOfListing(language, {RuleSet::all()}, Goal::FirstWalk, false, input),
                     contentsOf(testFile("sets/judge.answers")));
    }

    void entersTheSameCellsAsTheSearch_data() {
        QTest::addColumn<SearchSettings>("settings");
        QTest::addColumn<Goal>("goal");
        for (const Preset preset : allPresets)
            QTest::newRow(std::string(nameOf(preset)).c_str()) << SearchSettings{rulesOf(preset)} << Goal::FirstWalk;
        for (const RuleEntry& entry : ruleTable)
            QTest::newRow(std::string(entry.name).c_str())
                << SearchSettings{{entry.rule}, *orderNamed("LDRU")} << Goal::FirstWalk;
        QTest::newRow("every walk") << SearchSettings{} << Goal::EveryWalk;
    }
    void entersTheSameCellsAsTheSearch() {
        QFETCH(SearchSettings, settings);
        QFETCH(Goal, goal);
        QByteArray expected;
        for (const Maze& maze : casesOf("signature")) {
            Search search(maze, settings, goal);
            search.run(1 << 30);
            expected += QByteArray(search.tally().entered, '.') + (search.tally().walks > 0 ? "YES\n" : "NO\n");
        }
        for (const Language language : {Language::Cpp, Language::Python})
            QCOMPARE(outputOfListing(language, settings, goal, true, contentsOf(testFile("sets/signature.txt"))),
                     expected);
    }

    void lightsTheLinesThatRun() {
        const Maze maze = drawn("S.D/.X./XX.", 2);
        const SearchSettings settings{{Rule::StepDistance}};
        const Listing listing(Language::Pseudocode, settings, Goal::FirstWalk);
        QStringList lit;
        for (Recording recording(maze, settings, Goal::FirstWalk); recording.search().position() < 5;) {
            recording.step();
            lit << listing.text().split(u'\n').at(listing.linesFor(recording.moment(), maze).first()).trimmed();
        }
        const QString check = "if distance(cell, D) > left:";
        QCOMPARE(lit, (QStringList{"walk(cell, left):", check, "walk(cell, left):", check, "if next is free and"}));
    }

    void everyEventLightsALine() {
        std::mt19937 random(31);
        for (const RuleSet rules : everyRuleSet()) {
            const Maze maze = randomMaze(random, 4);
            for (const Language language : {Language::Pseudocode, Language::Cpp, Language::Python}) {
                const Listing listing(language, {rules}, Goal::FirstWalk);
                for (Recording recording(maze, {rules}, Goal::FirstWalk); !recording.search().isFinished();) {
                    recording.step();
                    QVERIFY(!listing.linesFor(recording.moment(), maze).isEmpty());
                }
            }
        }
    }
};

const Suite<ListingTest> listingTest(__FILE__);

} // namespace tempter::test

#include "listing_test.moc"
