#include "support/mazes.h"
#include "support/suite.h"
#include "worker/search_worker.h"

#include <QThread>

namespace tempter::test {
namespace {

constexpr Position theEnd = std::numeric_limits<Position>::max();

struct Listener {
    SearchWorker worker;
    std::vector<SharedMoment> heard;

    Listener() {
        QObject::connect(&worker, &SearchWorker::stepped,
                         [this](const SharedMoment& moment) { heard.push_back(moment); });
    }
    void beginEndless() { worker.begin(cornerToCorner({12, 12}, 101), {RuleSet{}}); }
};

} // namespace

class SearchWorkerTest : public QObject {
    Q_OBJECT

private slots:
    void stopsAtThePositionAskedFor() {
        Listener listener;
        listener.worker.begin(drawn("S.X./..X./...D", 5), {});
        listener.worker.request(6);
        QVERIFY(listener.worker.isBusy());
        QTRY_COMPARE(listener.heard.size(), 1U);
        const Moment& moment = *listener.heard.back();
        QCOMPARE(moment.position, 6);
        QCOMPARE(moment.walk, (std::vector<Cell>{{0, 0}, {1, 0}}));
        QCOMPARE(moment.visits[(Cell{1, 0})], 1);
        QCOMPARE(moment.startChecks[Rule::Cells], (Finding{true, 6, 10}));
        QVERIFY(!moment.isLast);

        listener.worker.request(theEnd);
        QTRY_COMPARE(listener.heard.size(), 2U);
        QCOMPARE(lettersOf(listener.heard.back()->answer.moves), "DDRRR");
    }

    void anEndlessSearchReportsAfterEachBatch() {
        Listener listener;
        listener.beginEndless();
        for (std::size_t batch = 1; batch <= 3; ++batch) {
            listener.worker.request(theEnd);
            QTRY_COMPARE(listener.heard.size(), batch);
        }
        QVERIFY(listener.heard[1]->position < listener.heard[2]->position);
        QCOMPARE(listener.heard[2]->answer.verdict, Verdict::Unknown);
    }

    void nothingIsHeardOfACancelledSearch() {
        Listener listener;
        for (int round = 0; round < 200; ++round) {
            listener.beginEndless();
            listener.worker.request(round % 2 == 0 ? 1 : theEnd);
            QThread::yieldCurrentThread(); // so that some batches are on their way already
        }
        listener.worker.begin(drawn("SD", 1), {});
        listener.worker.request(theEnd);
        QTRY_VERIFY(!listener.worker.isBusy());
        QCOMPARE(listener.heard.size(), 1U);
        QCOMPARE(listener.heard.back()->answer.verdict, Verdict::Yes);
    }

    void theThreadEndsWithItsOwner() {
        const auto threads = [] { return QCoreApplication::instance()->findChildren<QThread*>().size(); };
        {
            Listener listener;
            listener.beginEndless();
            listener.worker.request(theEnd);
            QVERIFY(threads() > 0);
        }
        QTRY_COMPARE(threads(), 0);
    }
};

const Suite<SearchWorkerTest> searchWorkerTest(__FILE__);

} // namespace tempter::test

#include "search_worker_test.moc"
