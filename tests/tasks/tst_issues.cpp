#include "store/suites.h"
#include "support/fix_history.h"
#include "tasks/fact_editing.h"
#include "tasks/issue_drafting.h"
#include "tasks/message_review.h"
#include "tasks/task_origin.h"

using namespace dwb;
using namespace dwb::test;

class IssuesTest : public QObject
{
    Q_OBJECT

    Result<DialogueDrafting> draft(const ScriptedEndpoint &server, DraftingRequest request = {}) const
    {
        request.suiteName = "calc";
        request.endpoint = server.endpoint("writer");
        request.workers = 1;
        return draftDialogues(*m_bench->workspace(), request, unwatched, Cancellation());
    }

    QList<TaskFacts> tasks() const
    {
        return must(loadSuiteFacts(*must(m_bench->workspace()->reader()), "calc"));
    }
    MessageQueue queue() const
    {
        return must(loadMessageQueue(*must(m_bench->workspace()->reader()), "calc"));
    }

    static bool asksForDouble(const SeenRequest &request) { return request.bytes.contains("Fix double"); }

    TaskBatch m_mined;
    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase()
    {
        Bench bench;
        const MiningRequest request = miningOf(makeFixHistory(bench));
        const Mining found = must(findCandidates(*bench.workspace(), request, Cancellation()));
        const auto ignore = [](qsizetype, const Candidate &) {};
        m_mined = batchOf(must(testCandidates(*bench.workspace(), request, found, ignore, Cancellation())));
    }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        must(storeTasks(*m_bench->workspace(), m_mined, "calc"));
    }

    void anIssueAMessageAndFactsAreDrafted()
    {
        const ScriptedEndpoint server(writesDialogues);
        QCOMPARE(describe(must(draft(server))), "Issues drafted: 2. First messages: 2. Fact ledgers: 2.");
        const auto [task, factList] = tasks().first();
        QCOMPARE(task.issue, "Doubling does nothing\n\ndouble(2) should be 4.");
        QCOMPARE(originOfIssue(task), "The issue was written by " + server.endpoint("writer").model + '.');
        QCOMPARE(must(factList).facts.first().text, "One result is known.");
        QCOMPARE(queue().messages.first().text(), "Some sums come out wrong.");
        QCOMPARE(task.firstMessage, QString());
    }

    void longDocumentationDoesNotCrowdOutTheSource()
    {
        TaskBatch batch = m_mined;
        const QString prose = QString("+Some words.\n").repeated(2000);
        batch.tasks.first().goldPatch.prepend("diff --git a/NEWS b/NEWS\n" + prose);
        batch.tasks.first().goldPatch.append("diff --git a/docs/a b/docs/a\n" + prose);
        must(storeTasks(*m_bench->workspace(), batch, "calc"));
        const ScriptedEndpoint server(writesDialogues);
        must(draft(server));
        VERIFY_CONTAINS(server.requests().first().lastMessage(), "twice_as_much");
    }

    void nothingIsPaidForTwice()
    {
        const ScriptedEndpoint server(writesDialogues);
        must(draft(server));
        must(draft(server));
        QCOMPARE(server.requests().size(), 8);
    }

    void anIssueThatGivesTheFixAwayIsWrittenAgain()
    {
        const ScriptedEndpoint server([](const SeenRequest &request) {
            if (!asksForDouble(request))
                return writesDialogues(request);
            return says(request.repliesSoFar() == 0 ? "Return twice_as_much." : "Doubling is off.");
        });
        must(draft(server));
        VERIFY_CONTAINS(server.requests()[1].lastMessage(), "how the fix works: twice_as_much");
        QCOMPARE(tasks().first().task.issue, "Doubling is off.");
    }

    void aTaskWithoutAUsableIssueGetsNoMessage()
    {
        const ScriptedEndpoint server([](const SeenRequest &request) {
            return asksForDouble(request) ? says("Return twice_as_much.") : writesDialogues(request);
        });
        VERIFY_CONTAINS(must(draft(server)).failures.join(' '), "None of the model's three issues");
        QCOMPARE(tasks().first().task.issue, m_mined.tasks.first().issue);
        QCOMPARE(queue().withoutMessage, 1);
    }

    void theStepsShareOneBudget()
    {
        const ScriptedEndpoint server(writesDialogues);
        QCOMPARE(draft(server, {.totalUsd = 0.003}).error().kind, ErrorKind::Cancelled);
        QCOMPARE(server.requests().size(), 2);
    }

    void issuesAreKeptWhenTheBudgetEnds()
    {
        const ScriptedEndpoint server(writesDialogues);
        QCOMPARE(draft(server, {.totalUsd = 0.001}).error().kind, ErrorKind::Cancelled);
        VERIFY_CONTAINS(tasks().first().task.issue, "Doubling does nothing");
    }

    void anEditMadeWhileTheModelWritesStands()
    {
        Workspace &workspace = *m_bench->workspace();
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            must(editIssue(workspace, "calc", m_mined.tasks.first().id, "My own words"));
            return writesDialogues(request);
        });
        must(draft(server));
        QCOMPARE(tasks().first().task.issue, "My own words");
    }

    void anEditedIssueKeepsItsMessageButNotItsFacts()
    {
        const ScriptedEndpoint server(writesDialogues);
        must(draft(server));
        must(editIssue(*m_bench->workspace(), "calc", m_mined.tasks.first().id, "My own words"));
        QCOMPARE(originOfIssue(tasks().first().task), "The issue was edited.");
        QCOMPARE(describe(must(draft(server))), "Issues drafted: 0. First messages: 0. Fact ledgers: 1.");
    }

    void whatGivesAFixAway_data()
    {
        QTest::addColumn<QString>("issue");
        QTest::addColumn<QStringList>("leaks");
        QTest::newRow("a file") << "See src/pool.py." << QStringList{"pool.py"};
        QTest::newRow("a new name") << "Call _drain_all first." << QStringList{"_drain_all"};
        QTest::newRow("a line") << "Add  size = max(size, 1)" << QStringList{"size = max(size, 1)"};
        QTest::newRow("what the tests need") << "Add keep_alive." << QStringList();
        QTest::newRow("an old name") << "open_pool hangs." << QStringList();
        QTest::newRow("the change log") << "Pools (of any_size) close." << QStringList();
    }
    void whatGivesAFixAway()
    {
        QFETCH(QString, issue);
        const Task task{.goldPatch =
                            "diff --git a/NEWS.md b/NEWS.md\n+++ b/NEWS.md\n+Pools (of any_size) close.\n"
                            "diff --git a/src/pool.py b/src/pool.py\n+++ b/src/pool.py\n"
                            "-def open_pool(size):\n+def open_pool(size, keep_alive):\n"
                            "+    size = max(size, 1)\n+    _drain_all()\n",
                        .testPatch = "+++ b/tests/test_sizes.py\n+    open_pool(0, keep_alive=True)\n"};
        QTEST(fixLeaksIn(issue, task), "leaks");
    }
};

DWB_TEST(IssuesTest)
#include "tst_issues.moc"
