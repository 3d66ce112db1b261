#include "support/mazes.h"
#include "support/suite.h"
#include "worker/answer_worker.h"
#include "worker/verdict_worker.h"

namespace tempter::test {
namespace {

Clock::time_point later() {
    return Clock::now() + std::chrono::minutes(10);
}

} // namespace

class AnswerWorkerTest : public QObject {
    Q_OBJECT

private slots:
    void reportsEveryLengthAndTheCountAndThenAWalk() {
        AnswerWorker worker;
        Insight insight;
        std::vector<Cell> walk;
        connect(&worker, &AnswerWorker::learned, [&](const Insight& latest) { insight = latest; });
        connect(&worker, &AnswerWorker::walked, [&](const std::vector<Cell>& latest) { walk = latest; });
        worker.think(drawn("S.D/.X./...", 6), later());
        QTRY_COMPARE_WITH_TIMEOUT(insight.state, Insight::State::Done, patienceMs);
        worker.findWalk(2);
        QTRY_COMPARE_WITH_TIMEOUT(walk, (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}}), patienceMs);

        QCOMPARE(insight.spectrum->possible.members(), (std::vector{2, 6}));
        QCOMPARE(insight.spectrum->found, insight.spectrum->possible);
        QCOMPARE(insight.counts.at(6), "1");
    }

    void sendsAWalkWhileItThinksAndNothingOfAMazeThatHasGone() {
        AnswerWorker worker;
        std::vector<Insight> heard;
        connect(&worker, &AnswerWorker::learned, [&](const Insight& latest) { heard.push_back(latest); });
        worker.think(cornerToCorner({14, 14}, 120), later()); // counting these takes long
        QTRY_VERIFY_WITH_TIMEOUT(!heard.empty(), patienceMs);
        bool hasWalked = false;
        connect(&worker, &AnswerWorker::walked, [&] { hasWalked = true; });
        worker.findWalk(26);
        QTRY_VERIFY_WITH_TIMEOUT(hasWalked, patienceMs);
        QCOMPARE(heard.back().state, Insight::State::Thinking);
        heard.clear();
        worker.think(drawn("SXD", 2), later());
        QTRY_VERIFY_WITH_TIMEOUT(!heard.empty() && heard.back().state == Insight::State::Done, patienceMs);
        QVERIFY(
            std::ranges::all_of(heard, [](const Insight& insight) { return insight.reasonFor(2) == Reason::NoWay; }));
    }

    void decidesEachOfAListOnce() {
        VerdictWorker worker;
        std::vector<std::pair<int, Verdict>> heard;
        connect(&worker, &VerdictWorker::decided,
                [&](int number, Verdict verdict) { heard.emplace_back(number, verdict); });
        worker.begin({{1, drawn("SD", 1)}});
        worker.begin({{4, drawn("SD", 2)}, {9, drawn("S./.D", 2)}});
        QTRY_COMPARE_WITH_TIMEOUT(heard, (std::vector<std::pair<int, Verdict>>{{4, Verdict::No}, {9, Verdict::Yes}}),
                                  patienceMs);
    }
};

const Suite<AnswerWorkerTest> answerWorkerTest(__FILE__);

} // namespace tempter::test

#include "answer_worker_test.moc"
