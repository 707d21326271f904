#include "base/application.h"
#include "store/suites.h"
#include "support/bench.h"
#include "ui/session/live_query.h"

#include <QSignalSpy>
#include <QWidget>

using namespace dwb;
using namespace dwb::test;

class LiveQueryTest : public QObject
{
    Q_OBJECT

    // Shows how many tasks the suite "own" has.
    struct Page : QWidget
    {
        explicit Page(Session &session)
        {
            query.attach(session, this, [this] { load(); });
        }

        void load()
        {
            ++loads;
            query.ask<QList<Suite>>(
                [](const Workspace &, Database &database) { return listSuites(database); },
                [this](const Result<QList<Suite>> &suites) {
                    for (const Suite &suite : must(suites)) {
                        if (suite.name == "own")
                            tasks = suite.taskCount;
                    }
                });
        }

        LiveQuery query;
        int loads = 0;
        int tasks = 0;
    };

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<Session> m_session;

private slots:
    void initTestCase() { initializeApplication(); }
    void cleanup() { m_session.reset(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_session = std::make_unique<Session>(m_bench->workspace());
    }

    void aHiddenPageLoadsOnlyOnceItAppears()
    {
        Page shown(*m_session);
        Page hidden(*m_session);
        shown.show();
        EVENTUALLY(shown.tasks == 1);
        m_bench->import(copiesOf(m_bench->task(), 2));
        EVENTUALLY(shown.tasks == 3);
        QCOMPARE(hidden.loads, 0);

        hidden.show();
        EVENTUALLY(hidden.tasks == 3);
    }

    void changesDuringALoadCauseOneMore()
    {
        Page page(*m_session);
        page.show();
        QCOMPARE(page.loads, 1);
        for (int change = 0; change < 10; ++change)
            emit m_session->changed();
        QCOMPARE(page.loads, 1);
        EVENTUALLY(page.loads >= 2);
    }

    void pagesLoadWhileAChangeIsHeldUp()
    {
        QSemaphore gate;
        bool isDone = false;
        m_session->perform(
            this,
            [&gate](Workspace &) -> Result<void> {
                gate.acquire();
                return {};
            },
            [&isDone](const Result<void> &) { isDone = true; });
        Page page(*m_session);
        page.show();
        const bool hasLoaded = QTest::qWaitFor([&] { return page.tasks == 1; }, 30000);
        gate.release();
        EVENTUALLY(isDone);
        QVERIFY(hasLoaded);
    }

    void aPagesOwnChangeHoldsItsLoadsBack()
    {
        Page page(*m_session);
        page.show();
        page.query.change([](Workspace &) { return Result<void>(); },
                          [&](const Result<void> &) { QCOMPARE(page.tasks, 0); });
        emit m_session->changed();
        QCOMPARE(page.loads, 1);
        EVENTUALLY(page.tasks == 1);
    }
};

DWB_TEST(LiveQueryTest)
#include "tst_live_query.moc"
