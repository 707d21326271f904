#include "base/json.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class CalibrationTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench.dwb(arguments), {}, Cancellation()));
    }

    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(dwb(arguments + QStringList{"--json"}).output));
    }

    Bench m_bench;

private slots:
    // The gold patch of task-2 does not mend it, though the agents' does.
    void initTestCase()
    {
        QList<Task> tasks = copiesOf(m_bench.task(), 3);
        tasks[2].goldPatch.replace("Ahoy", "Ahem");
        m_bench.import(tasks);
        const ScriptedEndpoint model(solves);
        Experiment experiment = Bench::experiment(model, model);
        experiment.filter.ids = {"task-*"};
        experiment.agents = {"stock", "ask-once", "gold"};
        QCOMPARE(dwb({"run", m_bench.fileOf(experiment), "--fail-if-broken"}).exitCode, 1);
    }

    void aFailedCalibrationFailsAScriptOnlyOnRequest()
    {
        QCOMPARE(dwb({"status", "trial"}).exitCode, 0);
        QCOMPARE(dwb({"status", "trial", "--fail-if-broken"}).exitCode, 1);
    }

    void oneSwitchSetsABrokenTaskAside()
    {
        QCOMPARE(json({"table", "trial"})["rows"][0]["graded"].toInt(), 3);
        const QJsonValue table = json({"table", "trial", "--set-aside-broken"});
        QCOMPARE(table["rows"][0]["graded"].toInt(), 2);
        VERIFY_CONTAINS(table["caption"].toString(), "passes here: 1 task (task-2).");
    }

    void goldIsNoSystem()
    {
        const QJsonValue cost = json({"figure", "cost", "trial"});
        VERIFY_LACKS(jsonText({{"rows", cost["rows"]}}), "gold");
        VERIFY_CONTAINS(cost["caption"].toString(), "only calibrate the tasks: gold");
        QCOMPARE(json({"compare", "trial"})["pairs"].toArray().size(), 1);
        QVERIFY(json({"table", "trial"})["rows"][2]["cost_usd"].isNull());
    }
};

DWB_TEST(CalibrationTest)
#include "tst_calibration.moc"
