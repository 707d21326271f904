#include "experiments/outlook.h"
#include "experiments/proposals.h"
#include "experiments/templates.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class DraftsTest : public QObject
{
    Q_OBJECT

    static Experiment applied(const QString &key, const Experiment &experiment, int chosenTasks = 500)
    {
        const QList<ExperimentTemplate> all = experimentTemplates();
        return std::ranges::find(all, key, &ExperimentTemplate::key)
            ->apply(experiment, {{.name = "dialogue-swebench"}, {.name = "own"}}, chosenTasks);
    }

    static Outlook outlookIn(Bench &bench, const Experiment &experiment)
    {
        const Plan plan = must(planExperiment(*bench.workspace(), experiment, Growth::Allowed));
        return must(outlookOf(*must(bench.workspace()->reader()), plan));
    }

    const ScriptedEndpoint m_model{{finishes()}};

private slots:
    void theMainTableHasThePapersDesignAndKeepsModelsAndBudget()
    {
        Experiment before = Bench::experiment(m_model, m_model);
        before.sample = 3;
        before.limits = {.steps = 7, .totalUsd = 20};
        Experiment expected = Bench::experiment(m_model, m_model);
        expected.suite = "dialogue-swebench";
        expected.agents = QStringList{"stock", "interactive", "schema"};
        expected.selfRevision = true;
        expected.limits = {.steps = 100, .totalUsd = 20};
        QCOMPARE(applied("mainTable", before), expected);
    }

    void theGapHasBothBaselines()
    {
        QCOMPARE(applied("dialogueGap", {}).conditions,
                 (QList{Condition::Dialogue, Condition::FirstMessageOnly, Condition::FullIssue}));
    }

    void aPilotDrawsNoMoreTasksThanThereAre()
    {
        QCOMPARE(must(applied("quickPilot", {}, 500).sample), 5);
        QVERIFY(!applied("quickPilot", {.sample = 50}, 3).sample);
    }

    void moreTasksDetectLess()
    {
        // By hand: (1.960 + 0.842) × √(0.21 / n).
        QCOMPARE(qRound(must(detectableInAdvance(50, Stop::Never)) * 1000), 182);
        QCOMPARE(qRound(must(detectableInAdvance(500, Stop::Never)) * 1000), 57);
        QVERIFY(!detectableInAdvance(5, Stop::Never));
    }

    void withoutEarlierEpisodesNothingIsForecast()
    {
        Bench bench;
        Experiment experiment = Bench::experiment(m_model, m_model);
        experiment.limits.totalUsd = 0.0001;
        const Outlook outlook = outlookIn(bench, experiment);
        QVERIFY(!outlook.forecast.usd);
        QVERIFY(!outlook.pausesAt);
        QVERIFY(!outlook.isFree);
    }

    void aModelWithoutPricesIsNotFree()
    {
        Bench bench;
        Experiment experiment = Bench::experiment(m_model, m_model);
        experiment.endpoints["coder"].prices = Prices();
        experiment.endpoints["talker"].prices.reset();
        QVERIFY(!outlookIn(bench, experiment).isFree);
        experiment.endpoints["talker"].prices = Prices();
        QVERIFY(outlookIn(bench, experiment).isFree);
    }

    void theBudgetCountsWhatIsSpentAlready()
    {
        Bench bench;
        Experiment experiment = Bench::experiment(m_model, m_model);
        bench.run(experiment);
        experiment.repeats = 10;
        experiment.limits.totalUsd = 4 * 0.00182;
        QCOMPARE(must(outlookIn(bench, experiment).pausesAt), 0.4);
    }

    void aForecastFromUnscoredEpisodesLeavesTheJudgeOut()
    {
        Bench bench;
        Experiment experiment = Bench::experiment(m_model, m_model);
        bench.run(experiment);
        experiment.name = "scored";
        QVERIFY(!outlookIn(bench, experiment).leavesJudgeOut);
        experiment.judge.model = "talker";
        QVERIFY(outlookIn(bench, experiment).leavesJudgeOut);
    }

    void aCopyNeedsNoPromptFile()
    {
        Bench bench;
        Experiment experiment = Bench::experiment(m_model, m_model);
        experiment.agents = QStringList{bench.write("careful.md", "Be careful. {{workplace}}")};
        bench.run(experiment);
        QVERIFY(QFile::remove(bench.path("careful.md")));

        const auto database = must(bench.workspace()->reader());
        const Experiment stored = must(loadDefinition(*database, bench.runs()[0].run.experimentId));
        const Experiment copy = must(proposeCopy(*bench.workspace(), *database, stored));
        const Run run = must(planExperiment(*bench.workspace(), copy)).runs.first();
        QCOMPARE(run.name, "trial-2/coder/careful/dialogue");
        QCOMPARE(run.provenance["prompts_sha256"], bench.runs()[0].run.provenance.value("prompts_sha256"));
    }
};

DWB_TEST(DraftsTest)
#include "tst_drafts.moc"
