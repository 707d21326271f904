#include "base/json.h"
#include "experiments/score_planning.h"
#include "runner/driver.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"
#include "tasks/task_import.h"
#include "upkeep/upkeep.h"

#include <QDir>
#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

namespace {

enum class Layout { Table, PatchesAndReport, FileForEachTask, Submission, Trials, TwoModels, Count };

constexpr int tasksOfSuite = 12;

// A run's files on disk, which change as people change them.
class ChangingRun
{
public:
    ChangingRun(const Desk &desk, Layout layout, quint32 seed)
        : m_desk(desk), m_layout(layout), m_random(seed)
    {
        for (int number = 0; number < 8; ++number)
            m_tasks[idOf(number)] = {number % 2 == 0, 0};
        write();
    }

    static QString idOf(int number) { return withArgs("task-%1", number); }
    QString path() const { return m_desk.path(m_folder); }

    // Returns what it did.
    QString change()
    {
        const QString id = idOf(m_random.bounded(tasksOfSuite));
        const int kind = m_random.bounded(5);
        if (kind == 0) {
            const QString old = path();
            m_folder += "-moved";
            return QDir().rename(old, path()) ? "moved" : "failed to move";
        }
        if (kind == 1 && m_tasks.size() > 5)
            m_tasks.remove(id);
        else if (kind == 2)
            ++m_tasks[id].second;
        else if (kind == 3)
            m_tasks[id].first = !m_tasks[id].first;
        else
            m_namesModel = true;
        write();
        return withArgs("change %1 of %2", kind, id);
    }

private:
    void put(const QString &name, const QByteArray &content)
    {
        m_written << m_desk.write(m_folder + '/' + name, content).mid(path().size());
    }

    void write()
    {
        for (const QString &name : std::exchange(m_written, {}))
            QFile::remove(path() + name);
        QByteArray rows;
        QByteArray predictions;
        QJsonArray resolved;
        QJsonArray unresolved;
        for (const auto &[id, task] : m_tasks.asKeyValueRange()) {
            const QString patch = withArgs("--- %1 %2", id, task.second);
            QJsonObject row{{"instance_id", id}, {"resolved", task.first}, {"model_patch", patch}};
            if (m_layout == Layout::TwoModels)
                row["model"] = id.back().digitValue() % 2 == 0 ? "even" : "odd";
            else if (m_namesModel)
                row["model"] = "m";
            rows += compactJson(row) + '\n';
            predictions +=
                compactJson({{"instance_id", id}, {"model_name_or_path", "m"}, {"model_patch", patch}});
            (task.first ? resolved : unresolved) << id;
            if (m_layout == Layout::FileForEachTask)
                put("results/" + id + ".json", compactJson(row));
            for (int trial = task.second % 2; trial < 2 && m_layout == Layout::Trials; ++trial)
                put(withArgs("%1__%2/result.json", id, trial),
                    compactJson({{"trial_name", id},
                                 {"task_name", id},
                                 {"verifier_result",
                                  QJsonObject{{"rewards", QJsonObject{{"reward", task.first}}}}}}));
        }
        if (m_layout == Layout::Table || m_layout == Layout::TwoModels)
            put("rows.jsonl", rows);
        if (m_layout == Layout::PatchesAndReport) {
            put("preds.jsonl", predictions);
            put("report.json", compactJson({{"resolved_ids", resolved}, {"unresolved_ids", unresolved}}));
        }
        if (m_layout == Layout::Submission)
            put("results/results.json", compactJson({{"resolved", resolved}}));
        if (m_layout == Layout::Submission && m_namesModel)
            put("metadata.yaml", "tags:\n  model: m\n");
    }

    const Desk &m_desk;
    Layout m_layout;
    QRandomGenerator m_random;
    QString m_folder = "run";
    QStringList m_written;
    QMap<QString, std::pair<bool, int>> m_tasks; // The verdict, and the version of the patch.
    bool m_namesModel = false;
};

} // namespace

class ImportingAgainTest : public QObject
{
    Q_OBJECT

    static void addSuite(const Desk &desk)
    {
        QList<Task> tasks;
        for (int number = 0; number < tasksOfSuite; ++number)
            tasks << Task{.id = ChangingRun::idOf(number), .issue = "It fails.", .failToPass = {"test"}};
        must(storeTasks(desk.workspace(), {{.tasks = tasks}}, "suite"));
    }

    static QByteArray logOf(const QString &id, const QString &model, int messages = 1)
    {
        QByteArray log;
        for (int number = 0; number < 2 * messages; ++number) {
            const QString role = number % 2 == 0 ? "user" : "assistant";
            const QJsonObject message{{"role", role}, {"content", "Hello."}, {"model", model}};
            log += compactJson({{"type", role},
                                {"sessionId", id},
                                {"uuid", withArgs("%1-%2", id, number)},
                                {"message", message}});
        }
        return log;
    }

    static QStringList contentsOf(const Desk &desk)
    {
        QStringList runs;
        for (qsizetype run = 0; run < desk.runs().size(); ++run) {
            QStringList episodes;
            for (const QJsonObject &row : desk.rows(run))
                episodes << valuesOf(row, "instance_id repeat model state resolved model_patch");
            runs << episodes.join(", ");
        }
        runs.sort();
        return runs;
    }

private slots:
    void givesWhatAFreshImportWould_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 2 * qToUnderlying(Layout::Count); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void givesWhatAFreshImportWould()
    {
        QFETCH(int, seed);
        const int layouts = qToUnderlying(Layout::Count);
        const RunImportOptions options{seed / layouts % 2 == 0 ? "" : "named", "suite"};
        const Desk desk;
        addSuite(desk);
        ChangingRun run(desk, Layout(seed % layouts), seed);
        desk.import(run.path(), options);
        QStringList history;
        for (int round = 0; round < 5; ++round) {
            history << run.change() << run.change() << "imported";
            desk.import(run.path(), options);
            const Desk fresh;
            addSuite(fresh);
            fresh.import(run.path(), options);
            if (contentsOf(desk) != contentsOf(fresh))
                qInfo() << history;
            QCOMPARE(contentsOf(desk), contentsOf(fresh));
        }
    }

    void aSystemThatLeavesItsFileLeavesTheWorkspace()
    {
        const Desk desk;
        desk.import(desk.write("rows.csv", "instance_id,model,resolved\na,gpt-5,1\nb,gtp-5,0\n"));
        const RunImport mended =
            desk.import(desk.write("rows.csv", "instance_id,model,resolved\na,gpt-5,1\nb,gpt-5,0\n"));
        QCOMPARE(contentsOf(desk), QStringList{"a 1 gpt-5 graded true ?, b 1 gpt-5 graded false ?"});
        QCOMPARE(mended.removedEpisodes, 1);
    }

    void aPlaceThatIsUsedForAnotherBatchAddsToTheNamedRun()
    {
        const Desk desk;
        for (const char *rows : {"a,1\nb,1\n", "c,0\nd,0\n", "c,1\nd,0\n"})
            desk.import(desk.write("batch.csv", QByteArray("instance_id,resolved\n") + rows), {"run"});
        QCOMPARE(desk.runs().first().summary.rate.graded, 4);
        QCOMPARE(desk.runs().first().summary.rate.resolved, 3);
    }

    void aFolderThatIsUsedForOtherTasksIsAnotherRun()
    {
        const Desk desk;
        const QString first = desk.write("job/a.traj.json", R"({"info": {}, "messages": []})");
        desk.import(desk.path("job"));
        QVERIFY(QFile::rename(first, desk.path("job/b.traj.json")));
        QCOMPARE(desk.import(desk.path("job")).newRuns, 1);
    }

    void logsFromOverlappingFoldersAreOneRun()
    {
        const Desk desk;
        desk.write("logs/shop/1.jsonl", logOf("1", "m"));
        desk.write("logs/blog/2.jsonl", logOf("2", "m"));
        desk.import(desk.path("logs/shop"));
        desk.import(desk.path("logs/blog"));
        desk.write("logs/shop/1.jsonl", logOf("1", "m", 2));
        desk.import(desk.path("logs"));
        QCOMPARE(desk.runs().size(), 1);
        QCOMPARE(desk.rows().size(), 2);
        QCOMPARE(desk.rows().first()["user_replies"], 1);
    }

    void aNewModelGetsItsOwnRunOnceLogsHaveBeenSplit()
    {
        const Desk desk;
        desk.write("logs/1.jsonl", logOf("1", "m-1"));
        desk.write("logs/2.jsonl", logOf("2", "m-2"));
        desk.import(desk.path("logs"), {.runOfPart = {{1, "first"}, {2, "second"}}});
        desk.write("logs/3.jsonl", logOf("3", "m-3"));
        const RunImport again = desk.import(desk.path("logs"));
        QCOMPARE(again.newEpisodes, 1);
        QCOMPARE(desk.runs().last().run.name, "claude-code/m-3");
    }

    void aConversationWhoseLogIsDeletedIsKept()
    {
        const Desk desk;
        const QString old = desk.write("logs/1.jsonl", logOf("1", "m"));
        desk.import(desk.path("logs"));
        QVERIFY(QFile::remove(old));
        desk.write("logs/2.jsonl", logOf("2", "m"));
        QCOMPARE(desk.import(desk.path("logs")).removedEpisodes, 1);
        QCOMPARE(desk.runs().last().run.name, "claude-code-dropped");
        QCOMPARE(valuesOf(desk.rows(1).first(), "instance_id turns"), "1 0");

        must(deleteRuns(desk.workspace(), "claude-code"));
        QVERIFY(desk.runs().isEmpty());
    }

    void anotherFileReplacesARunOnlyOnRequest()
    {
        const Desk desk;
        addSuite(desk);
        desk.import(desk.write("monday/results.json", R"({"resolved": ["task-1"]})"), {"run", "suite"});
        const QString friday = desk.write("friday/results.json", R"({"resolved": ["task-2", "task-3"]})");
        VERIFY_CONTAINS(errorOf(importRuns(desk.workspace(), {friday}, {"run", "suite"})), "--replace");
        desk.import(friday, {.name = "run", .replaces = true});
        QCOMPARE(desk.runs().first().summary.rate.resolved, 2);
        QCOMPARE(desk.runs().first().summary.rate.graded, tasksOfSuite);
    }

    void aScoredEpisodeThatItsFileLosesIsKeptAndComesBack()
    {
        Bench bench;
        const auto import = [&](int count) {
            return must(
                importRuns(*bench.workspace(), {bench.write("rows.jsonl", dialogueRows("m", count))}));
        };
        const ScriptedEndpoint judge(judges);
        const ScoringRequest request{.runIds = import(3).runIds, .endpoint = judge.endpoint("judge")};
        must(prepareDriver(bench.workspace(), must(planScoring(*bench.workspace(), request))))
            ->drive(Cancellation());

        VERIFY_CONTAINS(import(2).warnings.join(' '), "The archived run \"rows-dropped\" keeps 1 episode");
        QCOMPARE(bench.runs().first().episodes.size(), 2);
        QVERIFY(bench.runs().last().run.isArchived);
        QVERIFY(bench.runs().last().episodes.first().scores);

        import(3);
        QCOMPARE(bench.runs().size(), 1);
        QCOMPARE(bench.runs().first().summary.scored, 3);
    }

    void aDialogueThatIsReplacedWhileItIsScoredIsNamed()
    {
        Bench bench;
        const auto import = [&](const QString &reply) {
            return must(importRuns(*bench.workspace(),
                                   {bench.write("rows.jsonl", dialogueRows("m", 1, reply))}, {"run"}));
        };
        std::once_flag replaced;
        const ScriptedEndpoint judge([&](const SeenRequest &seen) {
            std::call_once(replaced, import, "New.");
            return judges(seen);
        });
        const ScoringRequest request{.runIds = import("Old.").runIds, .endpoint = judge.endpoint("judge")};
        const DriveResult result =
            must(prepareDriver(bench.workspace(), must(planScoring(*bench.workspace(), request))))
                ->drive(Cancellation());
        VERIFY_CONTAINS(result.reason.text(), "task-0: An import replaced it");
    }
};

DWB_TEST(ImportingAgainTest)
#include "tst_importing_again.moc"
