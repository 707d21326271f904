#include "sandbox/image_name.h"
#include "support/container_bench.h"
#include "support/harbor_folder.h"
#include "support/imports.h"
#include "tasks/task_import.h"

using namespace dwb;
using namespace dwb::test;

// Harbor's tasks, from their folders to their verdicts, under Podman.
class BuiltImagesTest : public QObject
{
    Q_OBJECT

    // The Dockerfile goes on from the tests' own image.
    void importTask(const QString &steps, QMap<QString, QString> changes = {})
    {
        changes["environment/Dockerfile"] =
            withArgs("FROM %1\n%2\n", must(imageOf(m_containers->task())), steps);
        changes["task.toml"] = "metadata.first_message = 'Greet them.'\n"
                               "environment = {allow_internet = false, env.MOOD = 'calm'}";
        must(importTasks(*m_bench->workspace(), writeHarborTask(m_bench->path("greet"), changes), "harbor"));
    }

    // The agent asks, and then runs the command.
    QString run(const QString &command, const QStringList &moreAgents = {})
    {
        const ScriptedEndpoint agent([&](const SeenRequest &request) {
            if (request.repliesSoFar() == 0)
                return calls("message_user", {{"message", "With which word?"}});
            return request.repliesSoFar() == 1 ? calls("bash", {{"command", command}}) : finishes();
        });
        const ScriptedEndpoint user([](const SeenRequest &request) {
            return says(request.bytes.contains("ISSUE_MARKER") ? "Ahoy." : "I do not know.");
        });
        Experiment experiment = Bench::experiment(agent, user);
        experiment.suite = "harbor";
        experiment.agents << moreAgents;
        experiment.sandbox = "podman";
        experiment.containers.removeImages = true;
        return m_bench->run(experiment).reason.text();
    }

    Bench m_origin;
    std::unique_ptr<ContainerBench> m_containers;
    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase() { m_containers = std::make_unique<ContainerBench>(m_origin); }
    void cleanupTestCase() { m_containers.reset(); }
    void init() { m_bench = std::make_unique<Bench>(); }
    void cleanup() { VERIFY_LACKS(m_containers->podman("images"), "dwb-"); }

    void aTaskWithOnlyADockerfileRunsAsADialogue()
    {
        importTask("WORKDIR /app");
        QCOMPARE(
            run("pwd; echo $MOOD; grep -rs _MARKER /tests /solution /tmp .; echo Ahoy >/app/greeting.txt",
                {"gold", "empty"}),
            QString());
        const EpisodeDetail dialogue = m_bench->episode();
        QCOMPARE(eventsOf<event::UserMessage>(dialogue.events).last().text, "Ahoy.");
        QCOMPARE(eventsOf<event::ToolFinished>(dialogue.events).value(1).output,
                 "/app\ncalm\n[Exit status 0]");
        QCOMPARE(must(dialogue.verdict).outcome, Outcome::Resolved);
        VERIFY_CONTAINS(must(m_bench->episode(1).patch).diff, "b/greeting.txt");
        QCOMPARE(must(m_bench->episode(1).verdict).outcome, Outcome::Resolved);
        QCOMPARE(must(m_bench->episode(2).verdict).outcome, Outcome::TestsFailed);
    }

    void workInARepositoryBelowTheWorkingFolderCounts()
    {
        importTask("ENV TOP=/work\nWORKDIR $TOP\nRUN mv /testbed project",
                   {{"tests/test.sh", "#!/bin/bash\n[[ ! -e .git && -d project/.git ]] && grep -c Ahoy "
                                      "project/greeting.py >/logs/verifier/reward.txt"}});
        QCOMPARE(run("sed -i s/Hello/Ahoy/ project/greeting.py"), QString());
        QCOMPARE(must(m_bench->episode().verdict).outcome, Outcome::Resolved);
    }

    void gitIsAddedToAnImageThatLacksIt()
    {
        importTask(
            "COPY apt-get /usr/bin/\nRUN chmod +x /usr/bin/apt-get && mv /usr/bin/git /opt\nWORKDIR /app",
            {{"environment/apt-get", "#!/bin/bash\n[[ $* != install*git ]] || mv /opt/git /usr/bin"}});
        QCOMPARE(run("echo Ahoy >greeting.txt"), QString());
        QCOMPARE(must(m_bench->episode().verdict).outcome, Outcome::Resolved);
    }

    void aFailedBuildGivesNoVerdict()
    {
        importTask("COPY absent /app/\nWORKDIR /app");
        VERIFY_CONTAINS(run("true"), "Cannot build the task's image");
        QCOMPARE(m_bench->episode().episode.resolved, std::nullopt);
    }
};

DWB_TEST(BuiltImagesTest)
#include "tst_built_images.moc"
