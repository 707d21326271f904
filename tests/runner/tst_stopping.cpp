#include "analysis/sides.h"
#include "exchange/sharing/run_export.h"
#include "formats/documents/table_writers.h"
#include "reading/status.h"
#include "reports/comparing/findings.h"
#include "reports/kinds.h"
#include "runner/control.h"
#include "support/bench.h"
#include "support/imports.h"

using namespace dwb;
using namespace dwb::test;

class StoppingTest : public QObject
{
    Q_OBJECT

    static constexpr int taskCount = 13;
    // Nine wins in a row decide one pair.
    static constexpr int tasksToDecide = 9;

    // Only the scaffold `interactive` solves anything.
    static HttpReply answer(const SeenRequest &request)
    {
        const bool isInteractive =
            request.body["messages"][0]["content"].toString().contains("instead of guessing");
        return isInteractive ? solves(request) : finishes();
    }

    Experiment experiment() const
    {
        Experiment trial = Bench::experiment(*m_model, *m_model);
        trial.agents = {"interactive", "stock"};
        trial.filter.ids = {"task-*"};
        trial.workers = 1;
        trial.stop = Stop::WhenDecided;
        return trial;
    }

    ExperimentOverview overview() const
    {
        return must(loadOverview(*m_bench->workspace(), *must(m_bench->workspace()->reader()), "trial"));
    }

    Report report(const QString &kind, bool isTable = true) const
    {
        const auto database = must(m_bench->workspace()->reader());
        const FilterChoices choices = must(loadFilterChoices(*database));
        return must(
            loadReport(*database, {{}, kind, isTable, {System{.runs = choices.runs}.runNames()}}, choices));
    }

    QStringList tasksAsStarted() const
    {
        QStringList tasks;
        for (const SeenRequest &request : m_model->requests())
            tasks << request.body["messages"][1]["content"].toString();
        tasks.removeDuplicates();
        return tasks;
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_model;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->import(copiesOf(m_bench->task(), taskCount));
        m_model = std::make_unique<ScriptedEndpoint>(answer);
    }

    void tasksRunInTheOrderOfTheSeed()
    {
        Experiment trial = experiment();
        trial.agents = {"stock"};
        trial.seed = 7;
        VERIFY_CONTAINS(must(planExperiment(*m_bench->workspace(), trial)).warnings.join(' '),
                        "no comparison to decide");
        m_bench->run(trial);
        const QStringList started = tasksAsStarted();
        QCOMPARE(started.size(), taskCount);
        QVERIFY(
            std::ranges::is_sorted(started, {}, [](const QString &task) { return placeInOrder(7, task); }));
        QCOMPARE(m_bench->runs()[0].episodes[1].taskId, "task-1");
    }

    void aDecidedPairStopsThoughItWasPaused()
    {
        Experiment trial = experiment();
        trial.limits.totalUsd = 0.04;
        QCOMPARE(m_bench->run(trial).status, DriveResult::Status::Paused);
        const Report interim = report("differences");
        VERIFY_CONTAINS(interim.findings.first(), "Interim: ");
        VERIFY_CONTAINS(interim.findings.first(), "cannot be told apart");
        VERIFY_CONTAINS(interim.warnings.first(), "Interim, since these runs are unfinished");

        must(adjust(*m_bench->workspace(), "trial", {.setsBudget = true}));
        QCOMPARE(m_bench->resume().status, DriveResult::Status::Complete);
        QCOMPARE(tasksAsStarted().size(), tasksToDecide);
        QCOMPARE(overview().total().skipped, 2 * (taskCount - tasksToDecide));
        QVERIFY(!overview().isUnfinished());
        VERIFY_CONTAINS(
            noticesOf(overview()).join(' '),
            "8 of 26 episodes are skipped, since their comparisons are decided. That saves about $0.02.");
        VERIFY_CONTAINS(report("differences").findings.first(),
                        "Stopped early: coder · interactive has a higher");

        const qsizetype paid = m_model->requests().size();
        QCOMPARE(m_bench->resume().status, DriveResult::Status::Complete);
        QCOMPARE(m_model->requests().size(), paid);
    }

    void aStoppedRunsRateIsNotTheSuitesUntilTheRestHasRun()
    {
        m_bench->run(experiment());
        const Report table = report("leaderboard");
        QCOMPARE(table.table.rows.first().cells.mid(1, 2),
                 (QStringList{"interactive (stopped early)", "9/13"}));
        VERIFY_CONTAINS(table.caption.join(' '), "Their rates are not the suite's");
        const QStringList runs{"trial/coder/interactive/dialogue", "trial/coder/stock/dialogue"};
        const ExportRequest row{
            .runs = runs, .format = ExportFormat::Leaderboard, .path = m_bench->path("row.json")};
        VERIFY_CONTAINS(errorOf(exportRuns(*m_bench->workspace(), row)), "was stopped early");

        must(
            exportRuns(*m_bench->workspace(),
                       {.runs = runs, .format = ExportFormat::Workspace, .path = m_bench->path("copy.dwb")}));
        const Desk elsewhere;
        elsewhere.import(m_bench->path("copy.dwb"));
        QCOMPARE(elsewhere.runs().first().summary.skipped, taskCount - tasksToDecide);
        QVERIFY(elsewhere.runs().first().run.hadStopRule);

        must(runChecked(m_bench->dwb({"resume", "--all", "trial"}), {}, Cancellation(), "dwb"));
        QCOMPARE(overview().total().rate.graded, 2 * taskCount);
        QCOMPARE(report("differences").table.rows.first().values["test"].toString(), "anytime-then-exact");
        must(exportRuns(*m_bench->workspace(), row));
    }

    void everyCsvFileOfAStoppedRunSaysSo()
    {
        m_bench->run(experiment());
        QStringList checked;
        for (const Kind &kind : allKinds()) {
            const Report made = report(kind.name, kind.isTable);
            if (made.isEmpty() || kind.sample == Kind::Sample::None)
                continue;
            const QByteArray csv = kind.isTable ? toCsv(made.table) : toCsv(made.data);
            const QByteArrayList lines = csv.split('\n');
            QVERIFY2(lines[0].contains(",stopped_early") && lines[1].contains(",true"), csv);
            checked << kind.name;
        }
        for (const char *kind : {"leaderboard", "reliability", "difficulty", "cost", "differences", "gate"})
            QVERIFY2(checked.contains(kind), kind);
    }

    void aStoppedBaselineMarksItsRowOfTheGap()
    {
        Experiment trial = experiment();
        trial.conditions = {Condition::Dialogue, Condition::FullIssue};
        trial.contrasts = {{"scaffold", "interactive", "stock"}};
        m_bench->run(trial);
        const Table::Row row = report("gap").table.rows.first();
        VERIFY_CONTAINS(row.cells.first(), "(stopped early)");
        QVERIFY(row.values["stopped_early"].toBool());
    }

    void aFurtherRunReopensWhatItIsComparedWith()
    {
        Experiment trial = experiment();
        m_bench->run(trial);
        trial.agents << "guided";
        must(prepareDriver(m_bench->workspace(),
                           must(planExperiment(*m_bench->workspace(), trial, Growth::Allowed))))
            ->drive(Cancellation());
        // Three pairs take eleven wins, and the two that never solve anything cannot be told apart.
        QList<int> graded;
        for (const RunOverview &run : m_bench->runs())
            graded << run.summary.rate.graded;
        QCOMPARE(graded, (QList{11, taskCount, taskCount}));
    }

    void aContrastThatFitsNoRunIsRefusedBeforeAnyCall()
    {
        Experiment trial = experiment();
        trial.contrasts = {{"scaffold", "schema", "stock"}};
        VERIFY_CONTAINS(errorOf(planExperiment(*m_bench->workspace(), trial)),
                        "They have: interactive, stock");
    }
};

DWB_TEST(StoppingTest)
#include "tst_stopping.moc"
