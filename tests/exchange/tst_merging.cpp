#include "base/files.h"
#include "exchange/sharing/merging.h"
#include "exchange/sharing/run_export.h"
#include "sandbox/scratch_folder.h"
#include "store/episodes.h"
#include "store/migrations.h"
#include "store/verdicts.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"
#include "upkeep/cache.h"
#include "upkeep/workspaces.h"

#include <QDir>
#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

namespace {

// One person's copy of the experiment "trial". Its episodes are written straight to the store, and each says
// in its only message which system made it.
class Colleague
{
public:
    explicit Colleague(const QString &path) : workspace(must(openWorkspace(path))) {}

    Experiment definition() const { return must(planResume(*workspace, "trial")).experiment; }
    QList<RunOverview> runs() const { return must(loadAllRuns(*workspace, *must(workspace->reader()))); }

    void plan(const Experiment &experiment) const
    {
        const Plan plan = must(planExperiment(*workspace, experiment, Growth::Allowed));
        must(workspace->write([&](Database &database) -> Result<void> {
            if (const auto record = DWB_TRY(findExperiment(database, "trial")))
                return updatePlan(database, record->id, plan);
            DWB_TRY(storePlan(database, newKey(), plan));
            return {};
        }));
    }

    // What resuming would run under this run's name.
    QString systemOf(const Run &run) const
    {
        const Plan plan = must(planResume(*workspace, run.experimentName));
        const QString scaffold = plan.prompts.text("agents/" + run.agent + ".md");
        return plan.experiment.endpoints[run.model].model + ' ' + run.agent + ' ' + scaffold.left(10);
    }

    void work(QRandomGenerator &random) const
    {
        for (const RunOverview &overview : runs()) {
            const QString system = systemOf(overview.run);
            for (const Episode &episode : overview.episodes) {
                if (random.bounded(2) == 0)
                    playOrRegrade(episode, system, random.bounded(2) == 0);
            }
        }
    }

    void playOrRegrade(const Episode &episode, const QString &system, bool resolves) const
    {
        must(workspace->write(
            [&](Database &database) -> Result<void> {
                qint64 id = episode.attemptId.value_or(0);
                if (id == 0) {
                    id = DWB_TRY(beginAttempt(database, episode.id));
                    DWB_TRY(appendEvent(database, id, event::AgentMessage{system, true}));
                    DWB_TRY(appendEvent(database, id, event::Ended()));
                }
                return appendVerdict(database, id,
                                     {.outcome = resolves ? Outcome::Resolved : Outcome::TestsFailed});
            },
            Survives::Crash));
    }

    QStringList attemptKeys() const
    {
        return must(must(workspace->reader())->column<QString>("SELECT key FROM attempts ORDER BY key"));
    }

    std::shared_ptr<Workspace> workspace;
};

} // namespace

class MergingTest : public QObject
{
    Q_OBJECT

    static Endpoint endpoint(const QString &name, const QString &model)
    {
        return {.name = name, .baseUrl = QUrl("http://127.0.0.1:1/v1"), .model = model};
    }

    // Copies of one workspace, in which "trial" is planned on two of three tasks.
    QList<Colleague> colleagues(int count)
    {
        m_bench->import(copiesOf(m_bench->task(), 3));
        const Colleague origin(m_bench->path("test.dwb"));
        origin.plan({.name = "trial",
                     .suite = "own",
                     .tasks = {"task-0", "task-1"},
                     .models = {"small"},
                     .agents = {"interactive"},
                     .userModel = "small",
                     .endpoints = {{"small", endpoint("small", "small-id")}}});
        QRandomGenerator random(1);
        origin.work(random);
        QList<Colleague> all;
        for (int number = 0; number < count; ++number) {
            const QString path = m_bench->path(withArgs("copy-%1.dwb", number));
            must(copyWorkspace(origin.workspace->path(), path));
            all.emplaceBack(path);
        }
        return all;
    }

    // Names are few, so that two people often give one name to different things.
    static void extend(const Colleague &person, QRandomGenerator &random)
    {
        Experiment experiment = person.definition();
        const int choice = random.bounded(5);
        const QString variant = QString::number(random.bounded(2));
        if (choice == 0 && !experiment.models.contains("big")) {
            experiment.models << "big";
            experiment.endpoints["big"] = endpoint("big", "big-" + variant);
        } else if (choice == 1 && !experiment.agents.contains("mine")) {
            must(writeFile(person.workspace->promptFolder() + "/agents/mine.md", "Way " + variant.toUtf8()));
            experiment.agents << "mine";
        } else if (choice == 2 && !experiment.agents.contains("stock")) {
            experiment.agents << "stock";
        } else if (choice == 3) {
            experiment.repeats = 2;
        } else if (!experiment.tasks.contains("task-2")) {
            experiment.tasks << "task-2";
        }
        person.plan(experiment);
    }

    static void checkMeaning(const Colleague &person)
    {
        const auto database = must(person.workspace->reader());
        for (const RunOverview &overview : person.runs()) {
            const QString system = person.systemOf(overview.run);
            QCOMPARE(overview.run.modelId(), system.section(' ', 0, 0));
            const Plan plan = must(planResume(*person.workspace, overview.run.experimentName));
            QCOMPARE(must(listEpisodes(*database, overview.run.experimentId)).size(), plan.episodeCount());
            for (const Episode &episode : overview.episodes) {
                for (const qint64 id : must(listAttemptIds(*database, episode.id)))
                    QCOMPARE(eventsOf<event::AgentMessage>(must(loadEvents(*database, id))).first().text,
                             system);
                const QString latest =
                    "SELECT json_extract(report, '$.resolved') FROM verdicts WHERE attempt_id = ? "
                    "ORDER BY graded_at DESC LIMIT 1";
                if (const qint64 id = episode.attemptId.value_or(0))
                    QCOMPARE(episode.resolved, must(database->value<bool>(latest, {id})));
            }
        }
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void aMergeNeverChangesWhatARunMeans_data()
    {
        QTest::addColumn<quint32>("seed");
        const int seeds = std::max(scenarioSize(8, 2), qEnvironmentVariableIntValue("DWB_MERGE_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << quint32(seed);
        QTest::newRow("a new sibling gets only some pairs of model and scaffold") << quint32(28);
    }

    void aMergeNeverChangesWhatARunMeans()
    {
        QFETCH(quint32, seed);
        QRandomGenerator random(seed);
        const QList<Colleague> people = colleagues(3);
        for (int round = 0; round < 4; ++round) {
            for (const Colleague &person : people) {
                extend(person, random);
                person.work(random);
            }
            const int taker = random.bounded(3);
            const Colleague &ours = people[taker];
            const Colleague &theirs = people[(taker + 1 + random.bounded(2)) % 3];
            QStringList expected = ours.attemptKeys() + theirs.attemptKeys();
            expected.sort();
            expected.removeDuplicates();

            must(mergeWorkspace(*ours.workspace, theirs.workspace->path()));
            QCOMPARE(ours.attemptKeys(), expected);
            checkMeaning(ours);
            const RunImport again = must(mergeWorkspace(*ours.workspace, theirs.workspace->path()));
            QCOMPARE(again.newRuns + again.newEpisodes + again.changedEpisodes, 0);
        }
    }

    void twoModelsOfOneNameAreKeptApart_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<bool>("isExported");
        QTest::newRow("names") << "weak"
                               << "strong" << false;
        QTest::newRow("paths") << "/sft/final"
                               << "/rl/final" << false;
        QTest::newRow("redacted paths") << "/sft/final"
                                        << "/rl/final" << true;
    }

    void twoModelsOfOneNameAreKeptApart()
    {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(bool, isExported);
        const QList<Colleague> people = colleagues(2);
        for (int index = 0; index < 2; ++index) {
            Experiment experiment = people[index].definition();
            experiment.models << "big";
            experiment.endpoints["big"] = endpoint("big", index == 0 ? ours : theirs);
            people[index].plan(experiment);
        }
        const ExportRequest request{
            .runs = {"trial/small/interactive/dialogue", "trial/big/interactive/dialogue"},
            .format = ExportFormat::Workspace,
            .path = m_bench->path("shared.dwb")};
        must(exportRuns(*people[1].workspace, request, unwatched));
        const QString file = isExported ? request.path : people[1].workspace->path();
        VERIFY_CONTAINS(must(mergeWorkspace(*people[0].workspace, file)).warnings.join('\n'),
                        "so it is kept apart");
        QCOMPARE(people[0].runs().size(), 3);
        QCOMPARE(people[0].runs().last().run.name, "trial-2/big/interactive/dialogue");
        QCOMPARE(must(mergeWorkspace(*people[1].workspace, request.path)).newRuns, 0);
    }

    void anOlderVerdictDoesNotReplaceANewerOne()
    {
        const QList<Colleague> people = colleagues(2);
        const auto episodeOf = [](const Colleague &person) { return person.runs().first().episodes.first(); };
        people[0].playOrRegrade(episodeOf(people[0]), {}, false);
        must(mergeWorkspace(*people[1].workspace, people[0].workspace->path()));
        people[1].playOrRegrade(episodeOf(people[1]), {}, false);
        // Each new verdict is at least a millisecond after the one before it.
        people[0].playOrRegrade(episodeOf(people[0]), {}, true);
        people[0].playOrRegrade(episodeOf(people[0]), {}, true);
        must(mergeWorkspace(*people[0].workspace, people[1].workspace->path()));
        QCOMPARE(episodeOf(people[0]).resolved, true);
    }

    void whatAKilledMergeLeftIsRemovedButWorkUnderWayIsNot()
    {
        const QString prefix = m_bench->workspace()->cacheFolder() + "/merge-";
        const auto underWay = must(ScratchFolder::make(prefix));
        const QString litter = m_bench->write("test.dwb.cache/merge-" + newKey() + "/theirs.dwb", "x");
        must(cleanCache(*m_bench->workspace()));
        QVERIFY(!QFile::exists(litter));
        QVERIFY(QFile::exists(underWay->filePath({})));
    }

    void aCancelledExportLeavesNothing()
    {
        const Desk desk;
        desk.import(desk.write("rows.jsonl", dialogueRows("m", 5)), {.name = "r"});
        const ExportRequest request{
            .runs = {"r"}, .format = ExportFormat::Atif, .path = desk.path("out/atif")};
        const Watcher impatient = [](const QString &, qint64 done, qint64) {
            return done < 3 ? Result<void>() : cancelled();
        };
        const auto entriesOf = [](const QString &folder) {
            return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size();
        };
        QVERIFY(!exportRuns(desk.workspace(), request, impatient));
        QCOMPARE(entriesOf(desk.path("out")), 0);
        desk.write("out/atif/notes.txt", "Mine.");
        QVERIFY(!exportRuns(desk.workspace(), request, impatient));
        QCOMPARE(entriesOf(request.path), 1);
        must(exportRuns(desk.workspace(), request, unwatched));
        QCOMPARE(entriesOf(request.path), 6);
    }
};

DWB_TEST(MergingTest)
#include "tst_merging.moc"
