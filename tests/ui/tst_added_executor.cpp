#include "base/application.h"
#include "formats/experiment/experiment_file.h"
#include "ui/added.h"

#include <QComboBox>

using namespace dwb;
using namespace dwb::test;

// This function is the whole of a new executor, and initTestCase() adds its row. Its jobs are processes in
// the background, each with a file that says that it is running.
static Executor backgroundExecutor()
{
    const QString script = R"sh(
        scheduler=background
        check_scheduler() { echo "background 1"; }
        submit_jobs() {
            for shard in $2; do
                touch "$shard.running"
                (SHARD=$shard nice -n "$3" bash "${@:4}" || true; rm "$shard.running") </dev/null &>"$shard.log" &
            done
        }
        list_jobs() { find "$folder" -name '*.running' 2>/dev/null || true; }
        stop_jobs() { :; }
        shard_number() { echo "$SHARD"; }
        node_scratch() { :; }
        requeue_shard() { :; }
    )sh";
    const auto submitOptions = [](const ClusterSettings &cluster, const QList<int> &shards, int) {
        QStringList numbers;
        for (const int shard : shards)
            numbers << QString::number(shard);
        return QStringList{numbers.join(' '), cluster.text("niceness")};
    };
    const auto readStates = [](const QString &listing) {
        return JobStates{.running = static_cast<int>(listing.count(".running"))};
    };
    const ExecutorSetting niceness{.key = "niceness", .usual = 1, .most = 19, .label = "Niceness"};
    return {"background", "In the background", {niceness}, script, submitOptions, readStates};
}

class AddedExecutorTest : public QObject
{
    Q_OBJECT

    const ScriptedEndpoint m_model{solves};

    Result<Experiment> experimentWith(const QString &settings) const
    {
        const QString local = experimentToToml(Bench::experiment(m_model, m_model));
        return parseExperiment("executor = \"background\"\n" + local + "\n[background]\n" + settings);
    }

private slots:
    void initTestCase()
    {
        initializeApplication();
        executors() << backgroundExecutor();
        // The jobs look for dwb on the PATH.
        qputenv("PATH",
                QFileInfo(qEnvironmentVariable("DWB_PROGRAM")).path().toUtf8() + ':' + qgetenv("PATH"));
    }

    void itRunsAnExperimentInShards()
    {
        Bench bench;
        bench.import(copiesOf(bench.task(), 2));
        Experiment experiment =
            must(experimentWith(withArgs("folder = \"%1\"\nscratch = \"%2\"\nshards = 2\npoll_seconds = 1\n",
                                         bench.path("jobs"), bench.path("node"))));
        experiment.filter.ids = {"task-*"};

        const DriveResult result = bench.run(experiment);
        QCOMPARE(result.reason.text(), QString());
        QCOMPARE(bench.runs()[0].summary.rate.resolved, 2);
        QVERIFY(QDir(bench.path("node")).exists());
        QVERIFY(QDir(bench.path("jobs")).isEmpty());
    }

    void itsSettingsAreKeptInTheFile()
    {
        const Experiment experiment = must(experimentWith("niceness = 7"));
        QCOMPARE(must(must(parseExperiment(experimentToToml(experiment))).cluster).number("niceness"), 7);
    }

    void aWrongSettingIsRefused() { VERIFY_CONTAINS(errorOf(experimentWith("niceness = 20")), "niceness"); }

    void theWindowOffersIt()
    {
        Bench bench;
        const auto window = windowAfter(bench, "newExperiment");
        QVERIFY(find<QComboBox>(window.get(), "executor")->findText("In the background") > 0);
    }
};

DWB_TEST(AddedExecutorTest)
#include "tst_added_executor.moc"
