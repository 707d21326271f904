#include "base/json.h"
#include "experiments/preparation.h"
#include "support/bench.h"
#include "upkeep/cache.h"

using namespace dwb;
using namespace dwb::test;

class PreparationTest : public QObject
{
    Q_OBJECT

    // Beside Bench's own task: one that works, one whose gold fails, one that needs no fix, and one whose
    // set-up fails.
    QList<Task> mixedTasks() const
    {
        QList<Task> tasks = copiesOf(m_bench->task(), 4);
        tasks[1].goldPatch.replace("+    return \"Ahoy\"", "+    return \"Hi\"");
        tasks[2].failToPass = tasks[2].passToPass;
        tasks[2].passToPass.clear();
        tasks[3].setupCommand = "echo no such package; exit 1";
        return tasks;
    }

    QJsonObject prepare(const QStringList &options = {})
    {
        const Command command =
            m_bench->dwb(QStringList{"tasks", "prepare", "--suite", "own", "--json"} + options);
        return storedObject(must(runProcess(command, {}, Cancellation())).output);
    }

    static QStringList columnOf(const QJsonObject &report, const QString &field)
    {
        QStringList values;
        for (const QJsonValue task : report["tasks"].toArray())
            values << task[field].toString();
        return values;
    }

    QStringList stillToPrepare(PreparationRequest request = {})
    {
        request.suite = "own";
        return idsOf(must(planPreparation(*m_bench->workspace(), request)).value_or(Plan()));
    }

    static QStringList idsOf(const Plan &plan)
    {
        QStringList ids;
        for (const Task &task : plan.tasks)
            ids << task.id;
        return ids;
    }

    Plan plan(const Experiment &experiment)
    {
        return must(planExperiment(*m_bench->workspace(), experiment));
    }
    Experiment dialogue() const { return Bench::experiment(m_agent, m_user); }

    std::unique_ptr<Bench> m_bench;
    ScriptedEndpoint m_agent{solves};
    ScriptedEndpoint m_user{QList{says("Ahoy")}};
    QJsonObject m_report;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->import(mixedTasks());
        m_report = prepare();
    }

    void eachFailureIsSetAsideWithItsCause()
    {
        QCOMPARE(columnOf(m_report, "state"),
                 (QStringList{"ready", "ready", "set-aside", "set-aside", "set-aside"}));
        QCOMPARE(columnOf(m_report, "cause"),
                 (QStringList{"", "", "With the gold patch, 1 required test fails: test_greeting.T.test_ahoy",
                              "Its tests pass without a fix.",
                              "The task's setup_command failed. Exit status 1.\nno such package"}));
    }

    void aBuiltTaskHasASizeAndAnotherHasNone()
    {
        QCOMPARE_GT(m_report["tasks"][0]["bytes"].toInteger(), 0);
        QVERIFY(m_report["tasks"][4]["bytes"].isNull());
    }

    void preparingAgainResumesWithOnlyTheErrors()
    {
        const Plan again = must(must(planPreparation(*m_bench->workspace(), {.suite = "own"})));
        QCOMPARE(again.experiment.name, "prepare-own");
        QCOMPARE(stillToPrepare({.tasks = {"task-0", "task-1", "task-2"}}), QStringList());
    }

    void aMendedTaskIsPreparedAloneAndComesBack()
    {
        QList<Task> tasks = mixedTasks();
        tasks[3].setupCommand = "true";
        m_bench->import(tasks);
        QCOMPARE(stillToPrepare(), QStringList{"task-3"});
        QCOMPARE(columnOf(prepare(), "state").last(), "ready");
        QCOMPARE(idsOf(plan(dialogue())), (QStringList{"greeting", "task-0", "task-3"}));
    }

    void aTaskThatCannotRunHereStopsNoOther()
    {
        QList<Task> tasks = mixedTasks();
        tasks[0].otherColumns["toolchains"] = QJsonArray{"/no/such/folder"};
        tasks[3].setupCommand = "true";
        m_bench->import(tasks);
        const QJsonObject report = prepare();
        VERIFY_CONTAINS(columnOf(report, "cause").value(1), "/no/such/folder is not a folder");
        QCOMPARE(columnOf(report, "state").last(), "ready");
    }

    void aTaskWithoutGoldIsBuiltBesideRetriesAndSaysWhatItLacks()
    {
        QList<Task> tasks = mixedTasks();
        tasks[0].goldPatch.clear();
        m_bench->import(tasks);
        QCOMPARE(stillToPrepare(), QStringList{"task-0"});
        const QJsonValue goldless = prepare()["tasks"].toArray().at(1);
        QCOMPARE(goldless["state"].toString(), "ready");
        QCOMPARE(goldless["has_gold"], QJsonValue(false));
    }

    void showingAnErrorGivesItsCause()
    {
        const Command show = m_bench->dwb({"show", "prepare-own/none/gold/full-issue", "--task", "task-3"});
        VERIFY_CONTAINS(QString::fromUtf8(must(runProcess(show, {}, Cancellation())).output),
                        "no such package");
    }

    void newFirstMessagesLeaveTheFindingsStanding()
    {
        QList<Task> tasks = mixedTasks();
        for (Task &task : tasks)
            task.firstMessage = "Something is off.";
        m_bench->import(tasks);
        QCOMPARE(columnOf(prepare({"--list"}), "state"), columnOf(m_report, "state"));
    }

    void aCleanedCacheIsBuiltAgain()
    {
        must(cleanCache(*m_bench->workspace()));
        QCOMPARE(stillToPrepare(), (QStringList{"greeting", "task-0", "task-3"}));
    }

    void anExperimentLeavesOutWhatWasSetAside()
    {
        const Plan planned = plan(dialogue());
        QCOMPARE(idsOf(planned), (QStringList{"greeting", "task-0"}));
        VERIFY_CONTAINS(planned.warnings.join('\n'), "left out: task-1, task-2, task-3.");
    }

    void aSampleIsDrawnFromTheRest()
    {
        Experiment experiment = dialogue();
        experiment.sample = 2;
        QCOMPARE(idsOf(plan(experiment)), (QStringList{"greeting", "task-0"}));
    }

    void theSameFileGoesOnWithTheSameTasks()
    {
        m_bench->run(dialogue());
        QCOMPARE(idsOf(plan(dialogue())), (QStringList{"greeting", "task-0"}));
        QCOMPARE(idsOf(must(planResume(*m_bench->workspace(), "trial"))),
                 (QStringList{"greeting", "task-0"}));
    }

    void aTaskThatIsNamedStaysWithAWarning()
    {
        Experiment experiment = dialogue();
        experiment.tasks = {"task-1"};
        const Plan planned = plan(experiment);
        QCOMPARE(idsOf(planned), QStringList{"task-1"});
        VERIFY_CONTAINS(planned.warnings.join('\n'), "set aside");
    }

    void anotherKindOfSandboxGetsAllTasks()
    {
        Experiment experiment = dialogue();
        experiment.sandbox = "podman";
        QCOMPARE(plan(experiment).tasks.size(), 5);
    }
};

DWB_TEST(PreparationTest)
#include "tst_preparation.moc"
