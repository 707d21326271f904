#include "experiments/offline_preparation.h"
#include "experiments/preflight.h"
#include "sandbox/container_engine.h"
#include "sandbox/image_name.h"
#include "sandbox/prepared_folder.h"
#include "sandbox/shell.h"
#include "support/container_bench.h"

#include <QDir>
#include <QStandardPaths>

#include <csignal>

using namespace dwb;
using namespace dwb::test;
using Status = DriveResult::Status;

// Podman is always tried. The docker client, against Podman's service, Apptainer and Singularity are if
// installed.
class ContainersTest : public QObject
{
    Q_OBJECT

    Experiment experiment(const ScriptedEndpoint &agent, const Task &task)
    {
        QFETCH_GLOBAL(QString, kind);
        m_bench->import({task});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.tasks = {task.id};
        experiment.sandbox = kind;
        experiment.containers = {.memoryMb = 200, .processes = 60, .testNetwork = false};
        return experiment;
    }

    // What the agent sees when it runs each command.
    QStringList outputsOf(const QStringList &commands, int commandSeconds = 60)
    {
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            return request.repliesSoFar() < commands.size()
                       ? calls("bash", {{"command", commands[request.repliesSoFar()]}})
                       : finishes();
        });
        Experiment wanted = experiment(agent, m_containers->task());
        wanted.limits.commandSeconds = commandSeconds;
        QStringList outputs{m_bench->run(wanted).reason.text()};
        for (const event::ToolFinished &finished : eventsOf<event::ToolFinished>(m_bench->episode().events))
            outputs << finished.output;
        return outputs.first().isEmpty() ? outputs.mid(1) : QStringList(commands.size(), outputs.first());
    }

    bool isAllGone() const
    {
        return processesWith(m_nap) == 0 && m_containers->podman("ps --all --quiet").isEmpty();
    }

    Bench m_origin;
    std::unique_ptr<ContainerBench> m_containers;
    std::unique_ptr<Bench> m_bench;
    QString m_nap = QString("sleep 800.%1").arg(QCoreApplication::applicationPid());

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const QString kind : containerEngines) {
            const QFileInfo program(QStandardPaths::findExecutable(kind));
            // Apptainer is installed under Singularity's name too, and need not be tried twice.
            const bool isAlias = kind == "singularity" && program.canonicalFilePath().endsWith("/apptainer");
            if (kind == "podman" || (program.exists() && !isAlias))
                QTest::newRow(qPrintable(kind)) << kind;
        }
    }

    void initTestCase() { m_containers = std::make_unique<ContainerBench>(m_origin); }
    void cleanupTestCase() { m_containers.reset(); }
    void init() { m_bench = std::make_unique<Bench>(); }
    void cleanup() { QVERIFY(isAllGone()); }

    void aCommandAsksFromInsideItsImage()
    {
        const ScriptedEndpoint user({says("Ahoy")});
        Experiment wanted = experiment(user, m_containers->task());
        wanted.agents = {"mine"};
        const QString script = "sed -i s/Hello/$(ask-user \"$(cat)\")/ greeting.py; echo edited; exit 3";
        wanted.agentPrograms["mine"] = {.kind = AgentKind::Command, .command = {"bash", "-c", script}};
        m_bench->run(wanted);
        const EpisodeDetail detail = m_bench->episode();
        VERIFY_CONTAINS(eventsOf<event::Ended>(detail.events).value(0).detail, "status 3");
        QCOMPARE(detail.episode.resolved, true);
        QCOMPARE(eventsOf<event::ToolFinished>(detail.events).value(0).output, "edited");
    }

    void anOfficialTaskRunsAndIsGradedInItsImage()
    {
        const ScriptedEndpoint agent(solves);
        Experiment wanted = experiment(agent, m_containers->task());
        wanted.agents << "gold" << "empty";
        QCOMPARE(m_bench->run(wanted).reason.text(), QString());
        const QList<RunOverview> runs = m_bench->runs();
        QCOMPARE(QList({runs[0].summary.rate.resolved, runs[1].summary.rate.resolved,
                        runs[2].summary.rate.resolved}),
                 QList({1, 1, 0}));
        const EpisodeDetail detail = m_bench->episode();
        QCOMPARE(must(detail.patch).diff.count("diff --git"), 1);
        VERIFY_CONTAINS(must(detail.verdict).log,
                        "PASSED noise_of_installing\n$ pytest -rA test_greeting.py\n>>>>> Start");
        VERIFY_CONTAINS(runs[0].run.provenance["sandbox"].toString(), wanted.sandbox);
        QVERIFY(QDir(m_bench->workspace()->cacheFolder() + "/work").isEmpty());
    }

    void aFailedInstallCountsAgainstThePatchOnlyIfGoldGetsThrough()
    {
        const ScriptedEndpoint agent([](const SeenRequest &request) {
            return request.repliesSoFar() == 0 ? calls("bash", {{"command", "touch uninstallable"}})
                                               : finishes();
        });
        Task task = m_containers->task();
        m_bench->run(experiment(agent, task));
        QCOMPARE(m_bench->episode().episode.resolved, false);

        task.goldPatch += must(m_bench->episode().patch).diff;
        Experiment broken = experiment(agent, task);
        broken.name = "broken";
        VERIFY_CONTAINS(m_bench->run(broken).reason.text(), "Installing failed");
    }

    void autoStaysWithTheEngineThatItStartedOn()
    {
        QFETCH_GLOBAL(QString, kind);
        const SandboxSettings settings{.cache = m_bench->path("cache"), .usedBefore = kind + " 1.0"};
        VERIFY_CONTAINS(must(SandboxProvider::open("auto", settings, {m_containers->task()}))->description(),
                        kind);
    }

    void theAgentHasItsEnvironmentAndNoSecrets()
    {
        qputenv("DWB_SECRET", "KEY_MARKER");
        qputenv("https_proxy", "http://me:PROXY_MARKER@127.0.0.1:1");
        const QStringList outputs = outputsOf(
            {"python3 -c 'import greeting; print(greeting.greet())'; cat build/extension.so; git status "
             "--short; git tag",
             "git cat-file --batch-all-objects --batch; git reflog --all; env; cat /proc/*/environ; ls "
                 + m_origin.path({}),
             "grep -c : /proc/net/dev; touch /usr/bin/x /opt/baseline/x",
             "git checkout -q . && git clean -fdq && cat notes.txt .gitignore"});
        qunsetenv("https_proxy");
        QCOMPARE(outputs[0], "Hello\ncompiled\nv1\n[Exit status 0]");
        VERIFY_CONTAINS(outputs[1], "Add a test");
        VERIFY_CONTAINS(outputs[1], "No such file");
        VERIFY_LACKS(outputs[1], "MARKER");
        QVERIFY2(outputs[2].startsWith("1\n") && outputs[2].count("Read-only") == 2, qPrintable(outputs[2]));
        VERIFY_CONTAINS(outputs[3], "made by set-up\nbuild/\n# changed by set-up");
        QCOMPARE(must(m_bench->episode().patch).diff, QString());
    }

    void aTimeoutKillsInsideTheContainerAndKeepsTheFiles()
    {
        const QStringList outputs =
            outputsOf({"echo kept >/tmp/note; echo partial; setsid " + m_nap + " & " + m_nap, "kill -9 $$",
                       "cat /tmp/note; grep -l sleep /proc/[0-9]*/comm"},
                      2);
        VERIFY_CONTAINS(outputs[0], "partial\n[The command timed out");
        VERIFY_CONTAINS(outputs[1], "The shell exited");
        QCOMPARE(outputs[2], "kept\n[Exit status 1]");
    }

    void memoryAndProcessesAreLimited()
    {
        QFETCH_GLOBAL(QString, kind);
        const auto sandboxes = must(SandboxProvider::open(
            kind, {.cache = m_bench->path("cache"), .scratch = m_bench->path("cache/work")},
            {m_containers->task()}));
        if (const QStringList warnings =
                must(sandboxes->inspect({m_containers->task()}, Cancellation())).warnings;
            !warnings.isEmpty())
            QSKIP(qPrintable(warnings.first()));
        const QStringList outputs = outputsOf(
            {"python3 -c 'b = b\"x\" * 10**9; print(\"fits\")'",
             "python3 -c 'import subprocess as s; [s.Popen([\"sleep\", \"9\"]) for _ in range(100)]'"});
        VERIFY_CONTAINS(outputs[0], "137");
        VERIFY_CONTAINS(outputs[1], "Resource temporarily unavailable");
    }

    void aKilledProgramLeavesNoContainerAndItsEpisodeGoesOn()
    {
        const ScriptedEndpoint agent(
            {editsGreeting("Ahoy"), calls("bash", {{"command", m_nap}}), finishes()});
        Command command = m_bench->dwb({"run", m_bench->fileOf(experiment(agent, m_containers->task()))});
        command.environment = QProcessEnvironment::systemEnvironment();
        ChildProcess dwb;
        must(dwb.launch(command));
        EVENTUALLY(processesWith(m_nap) > 0);
        kill(static_cast<pid_t>(dwb.processId()), SIGKILL);
        QVERIFY(dwb.waitForFinished());
        EVENTUALLY(isAllGone());
        QCOMPARE(m_bench->resume().status, Status::Complete);
        QCOMPARE(m_bench->episode().episode.resolved, true);
        VERIFY_CONTAINS(agent.requests().last().lastMessage(), "was interrupted");
    }

    void aMissingImageIsPulledAndRemovedAfterUse()
    {
        Task task = m_containers->task();
        task.otherColumns["image"] = m_containers->remoteImage("team/task");
        const ScriptedEndpoint agent(solves);
        Experiment wanted = experiment(agent, task);
        wanted.containers.removeImages = true;
        const auto imageFinding = [&] {
            QString message;
            must(runPreflight(
                *m_bench->workspace(), must(planExperiment(*m_bench->workspace(), wanted)), checkCluster,
                [&](const Finding &finding) {
                    message += finding.topic == "images" ? finding.message : QString();
                },
                Cancellation()));
            return message;
        };
        VERIFY_CONTAINS(imageFinding(), "0 of 1 image");
        QCOMPARE(m_bench->run(wanted).reason.text(), QString());
        QCOMPARE(m_bench->episode().episode.resolved, true);
        VERIFY_CONTAINS(imageFinding(), "0 of 1 image");

        // One that was here before stays.
        wanted = experiment(agent, m_containers->task());
        wanted.name = "local";
        wanted.containers.removeImages = true;
        QCOMPARE(m_bench->run(wanted).reason.text(), QString());
        VERIFY_CONTAINS(imageFinding(), "1 of 1 image");
    }

    void aPreparedImageNeedsNoRegistry()
    {
        QFETCH_GLOBAL(QString, kind);
        const auto restore = qScopeGuard([images = qgetenv("DWB_IMAGE_FOLDER")] {
            qputenv("DWB_IMAGE_FOLDER", images);
            qunsetenv(preparedVariable);
        });
        qunsetenv("DWB_IMAGE_FOLDER");
        Task task = m_containers->task();
        const QString image = m_containers->remoteImage("prepared/task");
        task.otherColumns["image"] = image;
        const QString folder = m_bench->path("shared");
        const auto failures =
            must(prepareInto(folder, {task}, {.sandbox = kind}, [](const QString &) {}, Cancellation()));
        QCOMPARE(failures.value(task.id), QString());
        // A node's own store starts empty.
        m_containers->podman("rmi --ignore " + image);

        qputenv(preparedVariable, folder.toUtf8());
        const qsizetype requests = m_containers->registryRequests();
        const ScriptedEndpoint agent(solves);
        Experiment wanted = experiment(agent, task);
        wanted.containers.removeImages = true;
        QCOMPARE(m_bench->run(wanted).reason.text(), QString());
        QCOMPARE(m_bench->episode().episode.resolved, true);
        QCOMPARE(QDir(folder + "/images").entryList(QDir::Files).size(), 1);

        host(folder, "rm images/*");
        wanted.name = "purged";
        VERIFY_CONTAINS(m_bench->run(wanted).reason.text(), image + " is not in the prepared folder");
        QCOMPARE(m_containers->registryRequests(), requests);
    }

    void aRefusedPullOrAWrongImageIsMissingNotUnresolved()
    {
        const ScriptedEndpoint agent(solves);
        Task task = m_containers->task();
        task.otherColumns["image"] = m_containers->remoteImage("limited/task");
        const DriveResult limited = m_bench->run(experiment(agent, task));
        VERIFY_CONTAINS(limited.reason.text(), "limit on pulls is reached");
        QCOMPARE(limited.status, Status::Paused);
        QCOMPARE(m_bench->runs()[0].summary.errors, 0);
        QVERIFY(!m_bench->runs()[0].summary.rate.estimate);

        task = m_containers->task();
        task.baseCommit = "v2";
        Experiment wrong = experiment(agent, task);
        wrong.name = "wrong";
        VERIFY_CONTAINS(m_bench->run(wrong).reason.text(), "not at the task's base_commit");
        QVERIFY(agent.requests().isEmpty());
    }

    void anExperimentMayWaitAtThePullLimit()
    {
        const ScriptedEndpoint agent(solves);
        Task task = m_containers->task();
        task.otherColumns["image"] = m_containers->remoteImage("limited/task");
        Experiment patient = experiment(agent, task);
        patient.containers.waitsForPulls = true;
        const auto driver =
            must(prepareDriver(m_bench->workspace(), must(planExperiment(*m_bench->workspace(), patient))));
        const auto reader = must(m_bench->workspace()->reader());
        Cancellation pause;
        const auto tick = [&] {
            if (must(loadExperiment(*reader, "trial")).activity.contains("trying again at"))
                pause.early().cancel();
        };
        QCOMPARE(driver->drive(pause, {.tick = tick}).reason.text(), "Paused.");
    }

    void testsGetNeitherIgnoredSignalsNorTheHostsNoProxy()
    {
        const auto restore = qScopeGuard([before = qgetenv("no_proxy")] { qputenv("no_proxy", before); });
        qputenv("no_proxy", "localhost,127.0.0.1");
        Task task = m_containers->task();
        task.logParser = "unittest";
        task.failToPass = m_origin.task().failToPass;
        task.passToPass = m_origin.task().passToPass;
        task.testCommand = R"([[ -z $no_proxy && -z $(trap -p INT) ]] && python3 -m unittest -v)";
        const ScriptedEndpoint agent(solves);
        Experiment wanted = experiment(agent, task);
        wanted.agents = {"gold"};
        QCOMPARE(m_bench->run(wanted).reason.text(), QString());
        QCOMPARE(m_bench->episode().episode.resolved, true);
    }

    void namesImagesAndTheirProgress()
    {
        QCOMPARE(withRegistry(must(imageOf({.id = "Django__django-1"}))),
                 "docker.io/swebench/sweb.eval.x86_64.django_1776_django-1:latest");
        for (const char *image : {"--privileged", "/", "dir:/etc", "a b"})
            QVERIFY2(!imageOf({.otherColumns = {{"image", image}}}), image);
        QCOMPARE(describePull("a: Already exists\nb: Pulling fs layer\nc: Pulling fs layer\nd: Pulling fs "
                              "layer\nb: Pull complete\n"),
                 "pulling the image, layer 3 of 4");
    }
};

DWB_TEST(ContainersTest)
#include "tst_containers.moc"
