#include "base/files.h"
#include "base/json.h"
#include "formats/input/task_rows.h"
#include "support/fix_history.h"
#include "support/scanning.h"
#include "support/scripted_hub.h"
#include "support/scripted_judge.h"

#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

namespace {

// A task of the benchmark that the guides name.
constexpr auto quotedTask = "django__django-11099";

// It asks once, and can mend the greeting only if it has been told the word.
HttpReply asksForTheWord(const SeenRequest &request)
{
    if (request.repliesSoFar() == 0)
        return calls("message_user", {{"message", "Which word should it be?"}});
    if (request.repliesSoFar() == 1 && request.lastMessage().contains("Ahoy"))
        return editsGreeting("Ahoy");
    return finishes();
}

// The guide's own agent has one tool, and does not ask for a stream.
HttpReply asksFromTheShell(const SeenRequest &request)
{
    QJsonObject message{{"role", "assistant"}, {"content", "Done."}};
    if (request.repliesSoFar() == 0) {
        const QString arguments = jsonText({{"command", "ask-user 'What should happen instead?'"}});
        const QJsonObject function{{"name", "shell"}, {"arguments", arguments}};
        const QJsonObject call{{"id", "call-1"}, {"type", "function"}, {"function", function}};
        message["tool_calls"] = QJsonArray{call};
    }
    const QJsonObject choice{{"message", message}, {"finish_reason", "stop"}};
    return {.body = compactJson({{"choices", QJsonArray{choice}}}),
            .headers = "Content-Type: application/json\r\n"};
}

HttpReply playsEveryRole(const SeenRequest &request)
{
    if (request.body["tools"][0]["function"]["name"] == "shell")
        return asksFromTheShell(request);
    if (request.isFromAgent())
        return asksForTheWord(request);
    if (request.bytes.contains("Did the agent guess"))
        return readsRightly(request);
    if (isFromJudge(request))
        return judges(request);
    if (request.bytes.contains("VERDICT: OK"))
        return says("VERDICT: OK");
    return says("It should say Ahoy.");
}

// Six tasks, in the columns of the benchmark's data set.
QByteArray benchmarkRows(const Task &model)
{
    QList<Task> tasks = copiesOf(model, 6);
    tasks[0].id = quotedTask;
    QByteArray rows;
    for (const Task &task : std::as_const(tasks)) {
        QJsonObject row = taskToRow(task);
        row.remove("first_message");
        row["problem_statement"] = model.firstMessage;
        row["full_problem_statement"] = task.issue;
        rows += compactJson(row) + '\n';
    }
    return rows;
}

} // namespace

// Follows the guides from top to bottom. It runs each `sh` block, looks for each `text` block in what was
// printed, and saves any other block under the name that ends the sentence before it.
class GuidesTest : public QObject
{
    Q_OBJECT

    // These are the only two things in which the test departs from a guide.
    QString withStandIns(QString guide) const
    {
        guide.replace(QRegularExpression("base_url = .*"), withArgs("base_url = \"%1\"", m_models->url()));
        guide.replace("hf:Brendan/SWE-Bench_Dialogue", "hf:acme/tasks");
        return guide;
    }

    QString shell(const QString &script) const
    {
        const Command dwb = m_bench->dwb({});
        const QString opening = "mkdir -p \"$0\"; cd \"$0\"\n";
        Command bash{"/bin/bash", {"-ec", opening + script, m_bench->path("work")}, dwb.environment};
        bash.environment.insert("PATH", QFileInfo(dwb.program).path() + ":/usr/bin:/bin");
        bash.environment.insert("OPENAI_API_KEY", "sk-test");
        bash.environment.insert("HF_ENDPOINT", qEnvironmentVariable("HF_ENDPOINT", closedUrl()));
        const ProcessResult result = must(runProcess(bash, {}, Cancellation()));
        if (result.exitCode != 0) {
            qWarning("%s\n%s", result.errors.right(1500).constData(), result.output.right(1500).constData());
            throw TestFailure(withArgs("Status %1 of:\n%2", result.exitCode, script));
        }
        return result.output;
    }

    // Gives all that the guide's commands have printed.
    QString follow(const QString &page) const
    {
        static const QRegularExpression blocks(R"((?:`([^`\n]+)`:\n\n)?^```(\w*)\n([\s\S]*?)^```$)",
                                               QRegularExpression::MultilineOption);
        const QString guide = withStandIns(must(readFile(DWB_TEST_SOURCES "/../docs/" + page)));
        QString printed;
        for (const QRegularExpressionMatch &block : blocks.globalMatch(guide)) {
            const QString file = block.captured(1);
            const QString language = block.captured(2);
            const QString content = block.captured(3);
            if (language == "sh")
                printed += shell(content);
            else if (language == "text" && !printed.contains(content))
                throw TestFailure("The guide shows other output than this:\n" + printed);
            else if (language != "text" && file.isEmpty())
                throw TestFailure("The guide does not say where to save this:\n" + content);
            else if (language != "text")
                m_bench->write("work/" + file, content.toUtf8());
        }
        return printed;
    }

    QJsonValue json(const QString &command) const
    {
        return must(parseJson(shell(command + " --json").toUtf8()));
    }

    QString fileText(const QString &name) const { return must(readFile(m_bench->path("work/" + name))); }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_models;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_models = std::make_unique<ScriptedEndpoint>(playsEveryRole);
    }

    void gettingStartedLeadsToAFigure()
    {
        const QString printed = follow("start/getting-started.md");
        VERIFY_CONTAINS(printed, "first/small/interactive/dialogue  3/3");
        VERIFY_CONTAINS(fileText("difficulty.pdf"), "%PDF");
    }

    // The second guide goes on with the experiment of the first.
    void theStudyLeadsToAPaper()
    {
        const ScriptedHub hub({{"test.jsonl", benchmarkRows(m_bench->task())}});
        const QString printed = follow("guides/study.md");
        VERIFY_CONTAINS(printed, "ok       forecast");
        VERIFY_CONTAINS(printed, "King and Flanigan");
        const QJsonValue runs = json("dwb runs");
        QMap<QString, int> resolved;
        for (const QJsonValue run : runs.toArray())
            resolved[run["name"].toString()] = run["resolved"].toInt();
        QCOMPARE(resolved.value("study/mini/schema/dialogue"), 6);
        QCOMPARE(resolved.value("study/mini/schema/first-message-only", -1), 0);
        VERIFY_CONTAINS(fileText("gain.pdf"), "%PDF");

        follow("guides/paper.md");
        VERIFY_CONTAINS(shell("pdftotext paper/paper.pdf -").simplified(), "resolves 100.0% of the tasks");
        VERIFY_CONTAINS(fileText("excerpt.tex"), "Which word should it be?");
        VERIFY_CONTAINS(fileText("tables/episodes.csv"), quotedTask);
        VERIFY_CONTAINS(shell("dwb -w colleague.dwb import shared.dwb"), "study/mini/schema/dialogue");
    }

    void anOwnAgentAsksAndPassesItsGate()
    {
        const QString printed = follow("guides/own-agents.md");
        VERIFY_CONTAINS(printed, "What should happen instead?");
        VERIFY_CONTAINS(printed, "It should say Ahoy.");
        VERIFY_CONTAINS(fileText("gate.xml"), "tests=\"2\" failures=\"0\" errors=\"0\"");
    }

    void aHistoryBecomesASuiteWithFirstMessages()
    {
        makeFixHistory(*m_bench);
        m_models = std::make_unique<ScriptedEndpoint>(writesDialogues);
        follow("guides/mining.md");
        QCOMPARE(json("dwb tasks list --suite calc").toArray().size(), 2);
        QCOMPARE(json("dwb tasks list --suite calc-after-2024-03-31").toArray().size(), 1);
        VERIFY_CONTAINS(shell("cat ../calc-tasks/*/issue.md"), "Doubling does nothing");
        VERIFY_CONTAINS(shell("cat ../calc-tasks/*/task.json"), "Some sums come out wrong.");
    }

    void ownLogsAreCountedScoredAndScanned()
    {
        shell(withArgs(R"(mkdir ~; cp -r "%1/claude" ~/.claude; cp -r "%1/codex" ~/.codex)",
                       DWB_TEST_SOURCES "/samples/conversations"));
        const QString printed = follow("guides/own-logs.md");
        VERIFY_CONTAINS(printed, "How should halves be rounded?");
        VERIFY_CONTAINS(printed, "No, only the rounding.");
        VERIFY_CONTAINS(shell("dwb find 'corrections>0'"), "claude-code");
        VERIFY_LACKS(shell("dwb scores claude-code 2>&1"), "Import the suite");
        VERIFY_CONTAINS(shell("dwb scan answers offers"), "Want me to");
        VERIFY_CONTAINS(fileText("guessed.pdf"), "%PDF");
        VERIFY_LACKS(shell("dwb figure custom claude-code --y guessed --out again.pdf 2>&1"),
                     "Missing a verdict");
    }
};

DWB_TEST(GuidesTest)
#include "tst_guides.moc"
