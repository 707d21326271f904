#include "agents/program/fingerprint.h"
#include "analysis/sides.h"
#include "base/files.h"
#include "base/shell_words.h"
#include "executors/shared_fingerprints.h"
#include "executors/shares.h"
#include "formats/experiment/agent_tables.h"
#include "formats/experiment/experiment_file.h"
#include "formats/input/starter_suite.h"
#include "runner/control.h"
#include "store/episodes.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

#include <QDir>

#include <QDirIterator>
#include <csignal>

using namespace dwb;
using namespace dwb::test;

// Under tests/support/with_slurm.sh, Slurm and ssh are real. Otherwise a script stands in for them.
class ClusterTest : public QObject
{
    Q_OBJECT

    // It asks once, and mends every other task.
    HttpReply answer(const SeenRequest &request)
    {
        if (isFromJudge(request))
            return judges(request);
        if (!request.isFromAgent())
            return says("Yes.");
        const auto task = std::ranges::find(m_tasks, request.body["messages"][1]["content"].toString(),
                                            &Task::firstMessage);
        // The request with which "dwb check" tries an endpoint is of no task.
        if (task == m_tasks.end())
            return finishes();
        const qsizetype index = task - m_tasks.begin();
        if (int held = static_cast<int>(index);
            request.repliesSoFar() == 1 && m_heldTask.compare_exchange_strong(held, -1))
            return {.hangs = true};
        const QString mend =
            index % 2 == 0 ? "git apply <<'PATCH'\n" + task->goldPatch + "PATCH" : QString("touch x");
        return QList{calls("message_user", {{"message", "Shall I?"}}), calls("bash", {{"command", mend}})}
            .value(request.repliesSoFar(), finishes());
    }

    Command dwb(const QStringList &arguments) const
    {
        Command command = m_bench->dwb(arguments);
        command.environment.insert("PATH", (m_slurm.isEmpty() ? m_bench->path("bin") : m_slurm + "/bin")
                                               + ":/usr/bin:/bin");
        command.environment.insert("SLURM_CONF", m_slurm + "/slurm.conf");
        return command;
    }

    ProcessResult call(const QStringList &arguments) const
    {
        return must(runProcess(dwb(arguments), {}, Cancellation()));
    }
    ProcessResult run(const QStringList &options = {}) const
    {
        return call(QStringList{"run", m_bench->fileOf(m_experiment)} + options);
    }

    ExperimentOverview overview(const QString &name = "trial") const
    {
        return loadOverview(*m_bench->workspace(), *must(m_bench->workspace()->reader()), name)
            .value_or(ExperimentOverview());
    }

    // The shard's job script, and its dwb. A child that dwb is just starting has the same command line.
    std::pair<pid_t, pid_t> processesOf(int shard) const
    {
        const QStringList ids =
            host(m_bench->path({}), withArgs("ps -o ppid=,pid= -p $(pgrep --oldest -f ' shard %1/.* %2$')",
                                             m_bench->path("job[s]"), shard))
                .simplified()
                .split(' ');
        if (ids.size() != 2)
            throw TestFailure("The shard is not running");
        return {ids[0].toInt(), ids[1].toInt()};
    }

    int countedAttempts() const
    {
        const auto database = must(m_bench->workspace()->reader());
        int count = 0;
        for (const qint64 id : must(database->column<qint64>("SELECT id FROM attempts"))) {
            for (const event::Ended &ended : eventsOf<event::Ended>(must(loadMessages(*database, id))))
                count += counts(ended.ending) ? 1 : 0;
        }
        return count;
    }

    bool hasToldShardsToSkip() const
    {
        QDirIterator lists(m_bench->path("jobs"), {"unneeded"}, QDir::Files, QDirIterator::Subdirectories);
        return lists.hasNext() && !readFile(lists.next()).value_or(QByteArray()).trimmed().isEmpty();
    }

    void useOneShard(int tasks)
    {
        m_experiment.tasks.resize(tasks);
        m_experiment.workers = 1;
        m_settings->insert("shards", 1);
    }

    QString m_slurm = qEnvironmentVariable("DWB_TEST_SLURM");
    QList<Task> m_tasks = must(readStarterSuite()).mid(0, m_slurm.isEmpty() ? 4 : -1);
    std::atomic_int m_heldTask = -1; // Its second request gets no reply, once.
    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_model;
    Experiment m_experiment;
    QJsonObject *m_settings = nullptr;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_model = std::make_unique<ScriptedEndpoint>(
            [this](const SeenRequest &request) { return answer(request); });
        m_experiment = Bench::experiment(*m_model, *m_model);
        m_experiment.suite = starterSuiteName;
        for (const Task &task : std::as_const(m_tasks))
            m_experiment.tasks << task.id;
        m_experiment.workers = 2;
        m_experiment.endpoints["coder"].apiKeyEnv = "SET_KEY";
        m_settings = &m_experiment.cluster.emplace(ClusterSettings{"slurm"}).values;
        *m_settings = {{"folder", m_bench->path("jobs/it's here")},
                       {"time", "30"},
                       {"cpus", 1},
                       {"shards", 2},
                       {"poll_seconds", 1}};
        if (!m_slurm.isEmpty())
            m_settings->insert("scratch", m_bench->path("node"));
        host(m_bench->path({}),
             "mkdir bin home; for name in sbatch squeue scancel scontrol ssh; do ln -s " DWB_TEST_SOURCES
             "/support/slurm_stand_in.sh bin/$name; done\n"
             "echo \"echo Welcome; PATH=$PWD/bin:$PATH\" > home/.bash_profile");
    }

    void aMatrixGetsTheVerdictsOfALocalRunThoughAShardIsKilled_data()
    {
        QTest::addColumn<QString>("login");
        QTest::newRow("directly") << "";
        QTest::newRow("through ssh") << "cluster.example";
    }

    void aMatrixGetsTheVerdictsOfALocalRunThoughAShardIsKilled()
    {
        QFETCH(QString, login);
        if (!login.isEmpty())
            m_settings->insert("host", login);
        m_experiment.agents << "stock" << "gold" << "empty";
        m_experiment.judge.model = "talker";
        if (!login.isEmpty())
            VERIFY_CONTAINS(run().errors, "send the key in SET_KEY to ssh://cluster.example");

        m_heldTask = 1;
        ChildProcess desktop;
        must(desktop.launch(dwb({"run", m_bench->fileOf(m_experiment), "--allow-host", "cluster.example"})));
        EVENTUALLY(m_heldTask < 0 && overview().total().rate.graded > 0 && overview().total().active > 0);
        VERIFY_CONTAINS(overview().record.activity, "Shards on Slurm");
        QCOMPARE(processesWith("sk-test"), 0);
        QCOMPARE(host(m_bench->path({}), "grep -rl sk-test jobs bin/ " + m_slurm
                                             + " | xargs -d '\\n' stat -c '%a %n' | sed 's| .*/| |'"),
                 "600 keys\n");
        const auto [script, program] = processesOf(1);
        kill(script, SIGKILL);
        kill(program, SIGKILL);
        QVERIFY(desktop.waitForFinished(600000));
        QVERIFY2(desktop.exitCode() == 0, desktop.readAllStandardError());
        QCOMPARE(countedAttempts(), 4 * m_tasks.size());
        QVERIFY(QDir(m_settings->value("folder").toString()).isEmpty());
        QVERIFY(m_model->requests().first().head.contains("Bearer sk-test"));

        m_experiment.name = "here";
        m_experiment.cluster.reset();
        QCOMPARE(run().exitCode, 0);
        const auto outcomes = [](const ExperimentOverview &experiment) {
            QStringList lines;
            for (const Episode &episode : experiment.episodes())
                lines << withArgs("%1 %2 %3 %4 %5", episode.taskId, must(episode.resolved),
                                  must(episode.steps), episode.score(naturalnessRubric).value_or(0),
                                  episode.seconds.has_value());
            return lines;
        };
        QCOMPARE(outcomes(overview()), outcomes(overview("here")));
        QCOMPARE(overview().total().rate.resolved, 2 * m_tasks.size());
        QCOMPARE(overview().runs[0].run.provenance["sandbox"],
                 overview("here").runs[0].run.provenance["sandbox"]);
    }

    void aShardOutlivesACrashAndItsTimeWithNoDesktop()
    {
        useOneShard(3);
        m_settings->insert("scratch", m_bench->path("node"));
        m_heldTask = 0;
        QCOMPARE(run({"--detach"}).exitCode, 3);
        EVENTUALLY(m_heldTask < 0);
        m_heldTask = 1;
        kill(processesOf(0).second, SIGKILL);
        EVENTUALLY(m_heldTask < 0);
        VERIFY_CONTAINS(call({"regrade", "trial"}).errors, "has jobs on a cluster");
        kill(processesOf(0).first, SIGUSR1);
        EVENTUALLY(host(m_bench->path({}), "find jobs -name 0.outcome").contains("outcome"));
        QCOMPARE(overview().total().rate.graded, 0);

        QCOMPARE(call({"resume", "trial"}).exitCode, 0);
        QCOMPARE(overview().total().rate.resolved, 2);
        // Four calls for each, and the two that were never answered. No attempt has started over.
        QCOMPARE(m_model->requests().size(), 14);
        QCOMPARE(overview().total().agentSpend.unknownCalls, 2);
        QCOMPARE(must(must(m_bench->workspace()->reader())->value<int>("SELECT count(*) FROM attempts")), 3);
        QCOMPARE(host(m_bench->path({}), "find node -name '*.dwb'"), "");
    }

    void cancelReachesJobsThatNobodyFollows()
    {
        useOneShard(3);
        QList<int> order{0, 1, 2};
        std::ranges::sort(order, {}, [this](int index) { return placeInOrder(1, m_tasks[index].id); });
        m_heldTask = order[1];
        QCOMPARE(run({"--detach"}).exitCode, 3);
        EVENTUALLY(m_heldTask < 0);
        VERIFY_CONTAINS(call({"status", "trial"}).output, "trial is on a cluster");
        QCOMPARE(call({"cancel", "trial"}).exitCode, 0);
        const QList<Episode> episodes = overview().episodes();
        QCOMPARE(episodes[order[0]].state, EpisodeState::Graded);
        QCOMPARE(episodes[order[1]].ending, Ending::Cancelled);
        QVERIFY(!episodes[order[1]].hasOpenAttempt());
        QVERIFY(!episodes[order[2]].attemptId);
        QCOMPARE(processesWith("shard " + m_settings->value("folder").toString()), 0);
        QVERIFY(QDir(m_settings->value("folder").toString()).isEmpty());
    }

    void catchingUpRetriesNoErrorAndLosesNothingToAMissingFolder()
    {
        useOneShard(2);
        m_experiment.endpoints["coder"].retries = 0;
        m_experiment.endpoints["coder"].timeoutSeconds = 1;
        m_heldTask = 0;
        QCOMPARE(run({"--detach"}).exitCode, 3);
        EVENTUALLY(host(m_bench->path({}), "find jobs -name 0.outcome").contains("outcome"));
        host(m_bench->path({}), "mv jobs unmounted");
        VERIFY_CONTAINS(call({"resume", "trial", "--detach"}).errors, "is not there");
        host(m_bench->path({}), "mv unmounted jobs");
        const qsizetype requests = m_model->requests().size();
        VERIFY_CONTAINS(call({"resume", "trial"}).errors, "met an infrastructure error");
        QCOMPARE(m_model->requests().size(), requests);
        QCOMPARE(overview().total().errors, 1);

        QCOMPARE(call({"retry", "trial"}).exitCode, 0);
        QCOMPARE(countedAttempts(), 2);
        m_experiment.repeats = 2;
        QCOMPARE(run({"--extend", "--detach"}).exitCode, 3);
        QCOMPARE(call({"cancel", "trial", "--forget"}).exitCode, 0);
        QVERIFY(!overview().record.isSubmitted);
        EVENTUALLY(host(m_bench->path({}), "find jobs -name 0.outcome").contains("outcome"));
    }

    void theBudgetHoldsOverAllShards()
    {
        m_experiment.tasks.resize(4);
        m_experiment.workers = 1;
        m_experiment.limits.totalUsd = 0.018;
        const ProcessResult paused = run();
        QCOMPARE(paused.exitCode, 3);
        VERIFY_CONTAINS(paused.errors, "The budget of $0.018 is spent");
        // Ten calls reach it, and each shard may be in the middle of a turn.
        QVERIFY(m_model->requests().size() >= 10 && m_model->requests().size() <= 12);
        m_experiment.limits.totalUsd = 1;
        QCOMPARE(run().exitCode, 0);
        QCOMPARE(overview().total().totalSpend().knownUsd,
                 0.00182 * static_cast<double>(m_model->requests().size()));
        QCOMPARE(countedAttempts(), 4);
    }

    void limitsAreDividedAmongTheShardsAtWork()
    {
        m_experiment.tasks.resize(4);
        m_settings->insert("shards", 4);
        m_experiment.repeats = 2;
        m_experiment.endpoints["coder"].maxConcurrent = 2;
        m_experiment.endpoints["coder"].tokensPerMinute = 1001;
        const Plan plan = must(planExperiment(*m_bench->workspace(), m_experiment));
        QList<Episode> episodes;
        for (qint64 id = 0; id < 8; ++id)
            episodes.append({.id = id, .taskId = plan.tasks[id % 4].id});
        const Division division = divideAmongShards(plan, {}, episodes, {2, 3, 5, 6, 7}, 10.0);
        QCOMPARE(division.width, 2);
        QCOMPARE(division.shares.size(), 3);
        QCOMPARE(division.shares[0].episodeIds, (QSet<qint64>{1, 5}));
        QCOMPARE(division.shares[0].allowanceUsd, 2);
        QCOMPARE(division.shares[2].allowanceUsd, 4);
        const Endpoint part = sharedAmong(2, plan.experiment.endpoints["coder"]);
        QVERIFY(part.maxConcurrent == 1 && part.tokensPerMinute == 500 && !part.requestsPerMinute);
    }

    void whatGoesWrongIsNamedAndLeavesNoKeyBehind()
    {
        useOneShard(1);
        m_settings->insert("partition", "absent");
        VERIFY_CONTAINS(run().errors, "invalid partition");
        m_settings->remove("partition");
        m_settings->insert("scratch", m_bench->write("file", {}));
        const ProcessResult failed = run();
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.errors, "Give [slurm] another scratch folder");
        QVERIFY(QDir(m_settings->value("folder").toString()).isEmpty() && !overview().record.isSubmitted);

        QCOMPARE(must(checked(m_experiment)), m_experiment);
        m_settings->insert("host", "-oProxyCommand=x");
        VERIFY_CONTAINS(errorOf(checked(m_experiment)), "slurm.host");
        VERIFY_CONTAINS(errorOf(parseExperiment("[slurm]\nshards = 2")), "executor = \"slurm\"");
    }

    void theSchedulerGetsWhatIsAskedFor()
    {
        useOneShard(1);
        m_settings->insert("qos", "normal");
        m_settings->insert("gres", "bandwidth:1");
        m_settings->insert("constraint", "absent");
        const QString checked = call({"check", m_bench->fileOf(m_experiment)}).output;
        VERIFY_CONTAINS(checked, "Invalid feature specification");
        VERIFY_CONTAINS(run().errors, "Invalid feature specification");
        m_settings->insert("constraint", "fast&ssd");
        QCOMPARE(run().exitCode, 0);
        if (m_slurm.isEmpty())
            VERIFY_CONTAINS(must(readFile(m_bench->path("bin/jobs/submitted"))),
                            "--qos=normal --constraint=fast&ssd --gres=bandwidth:1");
        else
            VERIFY_CONTAINS(host(m_slurm, "SLURM_CONF=$PWD/slurm.conf squeue --states=all --format='%f %b'"),
                            "fast&ssd gres");
    }

    void nodesUseWhatWasPreparedAndFetchNothing()
    {
        Task task = m_bench->task();
        task.setupCommand = "echo made >/opt/env/mark";
        task.testCommand = "grep made /opt/env/mark && " + task.testCommand;
        m_bench->import({task});
        m_experiment.suite = "own";
        m_experiment.tasks = {task.id};
        m_experiment.agents = {"gold"};
        m_settings->insert("prepared", m_bench->path("it's prepared"));
        VERIFY_CONTAINS(call({"check", m_bench->fileOf(m_experiment)}).output, "prepared does not exist");
        VERIFY_CONTAINS(run().errors, "run: dwb tasks prepare");

        const QStringList prepare{"tasks", "prepare", "--suite", "own", "--into"};
        VERIFY_CONTAINS(call(prepare + QStringList{task.repoUrl}).errors, "holds other files");
        QCOMPARE(call(prepare + QStringList{m_bench->path("elsewhere")}).exitCode, 0);
        host(m_bench->path({}), "mv elsewhere \"it's prepared\"; rm -rf project/.git; touch before");
        QCOMPARE(run().exitCode, 0);
        QCOMPARE(overview().total().rate.resolved, 1);
        QCOMPARE(host(m_bench->path({}), "find *prepared -newer before"), "");
    }

    void theArchiveSendsItselfAndRunsTheJobs()
    {
        const QString archive = qEnvironmentVariable("DWB_TEST_ARCHIVE");
        if (archive.isEmpty())
            QSKIP("./dev slurm makes the archive.");
        m_experiment.agents = {"gold"};
        m_settings->insert("host", "cluster.example");
        host(m_bench->path({}),
             "mkdir unpacked desktop; tar -C unpacked --strip-components=1 -xzf " + asShellWord(archive));
        // Only the desktop's side sees this mount, so the cluster has no dwb at that path.
        const QString mounted = R"(cd "$0" && mount --bind unpacked desktop && exec desktop/bin/dwb "$@")";
        Command desktop = dwb({"run", m_bench->fileOf(m_experiment), "--allow-host", "cluster.example"});
        desktop.program = "unshare";
        desktop.arguments =
            QStringList{"--mount", "bash", "-c", mounted, m_bench->path({})} + desktop.arguments;
        must(runChecked(desktop, {}, Cancellation(), "The archive's dwb failed."));
        QCOMPARE(overview().total().rate.resolved, m_tasks.size());

        // The same archive, named by the key, finds that copy.
        m_settings->insert("archive", archive);
        VERIFY_CONTAINS(call({"check", m_bench->fileOf(m_experiment)}).output, "/bin/dwb");
        m_experiment.name = "named";
        QCOMPARE(run({"--allow-archive", archive}).exitCode, 0);
        QCOMPARE(host(m_settings->value("folder").toString(), "ls | wc -l"), "1\n");
    }

    void aNamedArchiveNeedsConsentOnce()
    {
        const QString archive = m_bench->write("theirs.tar.gz", "Not an archive.");
        m_settings->insert("archive", archive);
        const ProcessResult refused = run({"--allow-archive", "/another.tar.gz"});
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.errors, "add: --allow-archive " + archive);
        VERIFY_CONTAINS(run({"--allow-archive", m_bench->path("bin/../theirs.tar.gz")}).errors,
                        "is not an archive of Dialogue Workbench");
        VERIFY_CONTAINS(run().errors, "is not an archive of Dialogue Workbench");
        QVERIFY(QFile::remove(archive));
        VERIFY_CONTAINS(run().errors, "theirs.tar.gz does not exist");
    }

    void aSandboxThatNoNodeHadCanBeReplaced()
    {
        useOneShard(1);
        m_experiment.sandbox = "singularity";
        VERIFY_CONTAINS(run().errors, "mend its file");
        m_experiment.sandbox = "bubblewrap";
        QCOMPARE(run().exitCode, 0);
        m_experiment.sandbox = "podman";
        VERIFY_CONTAINS(run().errors, "other settings (sandbox)");
    }

    void anAgentThatIsEditedMeanwhileIsRefused()
    {
        useOneShard(2);
        m_bench->write("agent/main.sh", "touch x");
        const QString folder = m_bench->path("agent");
        const QString ofAgent = "[command.mine]\ncommand = ['bash', '%1/main.sh']\nfolders = ['%1']";
        m_experiment.agentPrograms = must(parseAgentPrograms(ofAgent.arg(folder)));
        m_experiment.agents = {"mine"};
        m_settings->insert("shards", 2);
        QCOMPARE(run({"--allow-folder", folder}).exitCode, 0);

        m_bench->write("agent/main.sh", "touch y");
        m_experiment.repeats = 2;
        VERIFY_CONTAINS(run({"--extend"}).errors, "\"mine\" has changed since this experiment started");
        QCOMPARE(overview().total().rate.graded, 2);
    }

    void aLaterJobTakesTheFingerprintOfTheFirst()
    {
        m_bench->write("agent/main.sh", "touch x");
        const AgentProgram program{.folders = {m_bench->path("agent")}};
        m_experiment.agents = {"gold"};
        useOneShard(1);
        QCOMPARE(run().exitCode, 0);
        const auto adopt = [&] {
            must(adoptSharedFingerprint(*m_bench->workspace(), overview().record.id, "gold", program,
                                        m_bench->path("jobs"), Cancellation()));
            return checkAgentUnchanged(overview().runs.first().run, program, Cancellation());
        };
        QVERIFY(adopt());
        m_bench->write("agent/main.sh", "touch more");
        VERIFY_CONTAINS(errorOf(adopt()), "has changed");
    }

    void shardsSkipWhatIsDecided()
    {
        constexpr int tasks = 20;
        m_bench->import(copiesOf(m_bench->task(), tasks));
        // The last tasks of the order wait until the shards have been told, as slow real ones would.
        QStringList order;
        for (const Task &task : copiesOf(m_bench->task(), tasks))
            order << task.id;
        std::ranges::sort(order, {}, [](const QString &task) { return placeInOrder(1, task); });
        std::atomic_bool holdsBack = true;
        const ScriptedEndpoint model([&](const SeenRequest &request) {
            if (holdsBack && order.indexOf(request.body["messages"][1]["content"].toString()) >= 10
                && !hasToldShardsToSkip())
                return refuses(429, "Too many requests.", "Retry-After: 2\r\n");
            return request.body["messages"][0]["content"].toString().contains("instead of guessing")
                       ? solves(request)
                       : finishes();
        });
        m_experiment.endpoints = Bench::experiment(model, model).endpoints;
        m_experiment.endpoints["coder"].retries = 60;
        m_experiment.suite = "own";
        m_experiment.tasks = order;
        m_experiment.agents = {"interactive", "stock"};
        m_experiment.workers = 1;
        m_experiment.stop = Stop::WhenDecided;

        QCOMPARE(run().exitCode, 0);
        const RunSummary stopped = overview().total();
        QCOMPARE_GT(stopped.skipped, 0);
        QCOMPARE(stopped.rate.graded + stopped.skipped, 2 * tasks);
        VERIFY_CONTAINS(call({"compare", "trial"}).output, "Stopped early: coder · interactive has a higher");

        holdsBack = false;
        QCOMPARE(call({"resume", "--all", "trial"}).exitCode, 0);
        QCOMPARE(overview().total().rate.graded, 2 * tasks);
    }

    void theShardsThatRunFirstGetTheFirstTasksOfTheOrder()
    {
        *m_settings = {{"shards", 4}, {"width", 2}};
        m_experiment.stop = Stop::WhenDecided;
        const Plan plan{.experiment = m_experiment, .tasks = copiesOf({}, 8)};
        QList<Episode> episodes;
        for (const Task &task : plan.tasks)
            episodes.append({.taskId = task.id});
        std::ranges::sort(episodes, {},
                          [](const Episode &episode) { return placeInOrder(1, episode.taskId); });
        QSet<qint64> all;
        for (Episode &episode : episodes)
            all << (episode.id = all.size());
        QList<QSet<qint64>> dealt;
        for (const Share &share : divideAmongShards(plan, {}, episodes, all, {}).shares)
            dealt << share.episodeIds;
        QCOMPARE(dealt, (QList<QSet<qint64>>{{0, 2}, {1, 3}, {4, 6}, {5, 7}}));
    }
};

DWB_TEST(ClusterTest)
#include "tst_cluster.moc"
