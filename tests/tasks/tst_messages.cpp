#include "store/suites.h"
#include "support/bench.h"
#include "tasks/message_drafting.h"
#include "tasks/message_review.h"

using namespace dwb;
using namespace dwb::test;

class MessagesTest : public QObject
{
    Q_OBJECT

    static HttpReply writes(const SeenRequest &request)
    {
        const QString prompt = request.lastMessage();
        if (prompt.contains("Its title"))
            return says("\"greet in greeting.py should say Ahoy\"");
        return says(prompt.contains("must go: greeting.py, greet, Ahoy") ? "<think>x</think>the hello is off"
                                                                         : "?");
    }

    Result<Drafting> draft(const ScriptedEndpoint &server, DraftingRequest request = {}) const
    {
        request.suiteName = "own";
        request.endpoint = server.endpoint("writer");
        return draftMessages(*m_bench->workspace(), request, unwatched, Cancellation());
    }

    MessageQueue queue() const
    {
        return must(loadMessageQueue(*must(m_bench->workspace()->reader()), "own"));
    }
    Suite suite(const QString &name = "own") const
    {
        return must(findSuite(*must(m_bench->workspace()->reader()), name));
    }
    QList<Task> tasksOf(const Suite &version) const
    {
        return must(loadTasks(*must(m_bench->workspace()->reader()), version.id));
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        QList<Task> tasks = copiesOf(m_bench->task(), 3);
        for (Task &task : tasks) {
            task.firstMessage.clear();
            task.issue = "# Its title\n\n" + task.issue;
        }
        m_bench->import(tasks);
    }

    void draftsFromTheTitleAloneAndMakesANewVersion()
    {
        const ScriptedEndpoint server(writes);
        QCOMPARE(must(draft(server)).drafted, 3);
        for (const SeenRequest &request : server.requests())
            VERIFY_LACKS(request.bytes, "MARKER");
        QCOMPARE(queue().messages[1].draft.draft, "greet in greeting.py should say Ahoy");
        QCOMPARE(queue().messages[1].text(), "the hello is off");
        QCOMPARE(must(queue().spend.total()), 6 * 0.00182);
        QCOMPARE(must(draft(server)).drafted, 0);

        Workspace &workspace = *m_bench->workspace();
        VERIFY_CONTAINS(errorOf(applyMessages(workspace, {"own"})), "No accepted message");
        must(acceptMessage(workspace, "own", "task-0", std::nullopt));
        must(acceptMessage(workspace, "own", "task-1", "make it Ahoy"));
        VERIFY_CONTAINS(errorOf(acceptMessage(workspace, "own", "task-2", " ")), "no message");
        QCOMPARE(describe(queue().messages[2].leaks), "Ahoy (value)");
        const Suite before = suite();
        QCOMPARE(must(applyMessages(workspace, {"own"})).changed, 2);
        QVERIFY(suite().hash != before.hash);
        QCOMPARE(tasksOf(suite())[2].firstMessage, "make it Ahoy");
        QVERIFY(tasksOf(suite())[3].firstMessage.isEmpty() && tasksOf(before)[2].firstMessage.isEmpty());
        VERIFY_CONTAINS(describe(queue()), "2 of 4 reviewed. 1 of those edited (50.0%).");

        must(applyMessages(workspace, {"own", "copy", true}));
        QCOMPARE(tasksOf(suite("copy"))[3].firstMessage, "the hello is off");
        QCOMPARE(queue().reviewed(), 2);
        QCOMPARE(must(loadMessageQueue(*must(workspace.reader()), "copy")).edited(), 1);
    }

    void whatIsAcceptedWhileAModelDraftsStands()
    {
        Workspace &workspace = *m_bench->workspace();
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            must(acceptMessage(workspace, "own", "task-2", "My own words"));
            return writes(request);
        });
        must(draft(server));
        QCOMPARE(queue().messages[3].text(), "My own words");
    }

    void aDraftIsVoidOnceItsTaskHasChanged()
    {
        const ScriptedEndpoint server(writes);
        must(draft(server));
        QList<Task> tasks = tasksOf(suite());
        tasks[1].issue = "Something else";
        tasks[2].firstMessage = "From a file";
        m_bench->import(tasks);
        QCOMPARE(queue().withoutMessage, 1);
        QCOMPARE(queue().messages[1].text(), "From a file");
    }

    void keepsWhatWasDraftedBeforeAStop()
    {
        const ScriptedEndpoint server(writes);
        const Result<Drafting> stopped = draft(server, {.workers = 1, .totalUsd = 0.003});
        VERIFY_CONTAINS(errorOf(stopped), "budget");
        QCOMPARE(queue().withoutMessage, 2);
        VERIFY_CONTAINS(errorOf(draft(ScriptedEndpoint({refuses(401, "Wrong key")}))), "Wrong key");
        const Drafting mute = must(draft(ScriptedEndpoint({says("")}), {.taskIds = {"task-2"}}));
        VERIFY_CONTAINS(mute.failures.value(0), "task-2: The model's replies were all empty");
        QCOMPARE(must(draft(server)).drafted, 2);
        QCOMPARE(server.requests().size(), 6);
    }
};

DWB_TEST(MessagesTest)
#include "tst_messages.moc"
