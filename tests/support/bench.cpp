#include "support/bench.h"

#include "base/files.h"
#include "base/json.h"
#include "formats/experiment/experiment_file.h"
#include "formats/input/task_rows.h"
#include "support/imports.h"
#include "tasks/task_import.h"
#include "upkeep/workspaces.h"

#include <QDir>
#include <QSettings>

namespace dwb::test {
namespace {

constexpr auto makeRepository = R"sh(
git init -q -b main project && cd project
printf 'def greet():\n    return "Hello"\n' > greeting.py
echo build/ > .gitignore
git add . && git commit -qm 'Start' && git tag v1
printf 'import unittest\nimport greeting\n\nclass T(unittest.TestCase):\n' > test_greeting.py
printf '    def test_text(self):\n        self.assertIsInstance(greeting.greet(), str)\n' >> test_greeting.py
git add . && git commit -qm 'Add a test' && git branch base
printf '\n    def test_ahoy(self):  # TEST_MARKER\n        self.assertEqual(greeting.greet(), "Ahoy")\n' >> test_greeting.py
sed -i 's/"Hello"/"Ahoy"  # GOLD_MARKER/' greeting.py
git commit -qam 'HISTORY_MARKER' && git tag -a v2 -m TAG_MARKER
)sh";

} // namespace

QString host(const QString &folder, const QString &script)
{
    Command command{"/bin/bash", {"-ec", "cd \"$0\"\n" + script, folder}};
    command.environment.insert("PATH", "/usr/bin:/bin");
    for (const char *name : {"GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "EMAIL"})
        command.environment.insert(name, "test");
    return QString::fromUtf8(must(runChecked(command, {}, Cancellation(), script)));
}

Bench::Bench()
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    host(m_folder.path(), makeRepository);
    const QString project = path("project");
    m_task = {.id = "greeting",
              .repo = "own/project",
              .baseCommit = host(project, "git rev-parse base").trimmed(),
              .difficulty = "<15 min fix",
              .issue = "greet() should return exactly \"Ahoy\", since we are sailors. ISSUE_MARKER",
              .firstMessage = "The greeting is wrong.",
              .goldPatch = host(project, "git diff base main greeting.py"),
              .testPatch = host(project, "git diff base main test_greeting.py"),
              .failToPass = {"test_greeting.T.test_ahoy"},
              .passToPass = {"test_greeting.T.test_text"},
              .repoUrl = project,
              .testCommand = "python3 -m unittest -v",
              .logParser = "unittest",
              .otherColumns = {{"hints_text", "HINT_MARKER"}}};
}

QString Bench::write(const QString &name, const QByteArray &content) const
{
    must(writeFile(path(name), content));
    return path(name);
}

std::unique_ptr<SandboxProvider> Bench::sandboxes() const
{
    return must(
        SandboxProvider::open("bubblewrap", {.cache = path("cache"), .scratch = path("cache/work")}, {}));
}

const std::shared_ptr<Workspace> &Bench::workspace()
{
    if (!m_workspace) {
        m_workspace = must(openWorkspace(path("test.dwb")));
        import({m_task});
    }
    return m_workspace;
}

void Bench::import(const QList<Task> &tasks)
{
    QByteArray rows;
    for (const Task &task : tasks)
        rows += compactJson(taskToRow(task)) + '\n';
    Workspace &target = *workspace();
    must(importTasks(target, write("tasks.jsonl", rows), "own"));
}

Experiment Bench::experiment(const ScriptedEndpoint &agent, const ScriptedEndpoint &user)
{
    return {.name = "trial",
            .suite = "own",
            .models = {"coder"},
            .agents = {"interactive"},
            .userModel = "talker",
            .selfRevision = false,
            .endpoints = {{"coder", agent.endpoint("coder")}, {"talker", user.endpoint("talker")}}};
}

DriveResult Bench::run(const Experiment &experiment, const Cancellation &cancellation)
{
    return must(prepareDriver(workspace(), must(planExperiment(*workspace(), experiment))))
        ->drive(cancellation);
}

DriveResult Bench::resume(const Work &work)
{
    Plan plan = must(planResume(*workspace(), "trial"));
    plan.work = work;
    return must(prepareDriver(workspace(), plan))->drive(Cancellation());
}

Command Bench::dwb(const QStringList &arguments) const
{
    Command program{qEnvironmentVariable("DWB_PROGRAM"), QStringList{"-w", path("test.dwb")} + arguments};
    program.environment.insert("PATH", "/usr/bin:/bin");
    program.environment.insert("HOME", path("home"));
    program.environment.insert("XDG_CONFIG_HOME", path("config"));
    program.environment.insert("SET_KEY", "sk-test");
    for (const char *name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"})
        program.environment.insert(name, qEnvironmentVariable(name));
    return program;
}

ProcessResult Bench::onSmallDisk(int megabytes, const QString &script)
{
    workspace();
    const Command program = dwb({});
    const QString opening =
        R"(d() { "$0" -w small/w.dwb "$@"; echo "$1: $?"; }; cd "$1"; mkdir small; )"
        R"(mount -t tmpfs -o "size=$2m" none small; d tasks import tasks.jsonl --suite own >&2; )";
    const QStringList arguments{
        "-Urm", "bash", "-c", opening + script, program.program, path({}), QString::number(megabytes)};
    return must(runProcess({"unshare", arguments, program.environment}, {}, Cancellation()));
}

QString Bench::fileOf(const Experiment &experiment)
{
    workspace();
    return write("trial.toml", experimentToToml(experiment).toUtf8());
}

QList<RunOverview> Bench::runs()
{
    return must(loadAllRuns(*workspace(), *must(workspace()->reader())));
}

EpisodeDetail Bench::episode(qsizetype run, qsizetype index)
{
    const auto database = must(workspace()->reader());
    return must(loadEpisodeDetail(*database, must(listExperiments(*database)).last().suiteId,
                                  runs().at(run).episodes.at(index)));
}

HttpReply editsGreeting(const QString &word)
{
    return calls("edit", {{"path", "greeting.py"}, {"old_text", "Hello"}, {"new_text", word}});
}

HttpReply finishes()
{
    return calls("finish", {{"message", "All done."}});
}

HttpReply solves(const SeenRequest &request)
{
    return request.repliesSoFar() == 0 ? editsGreeting("Ahoy") : finishes();
}

ScriptedEndpoint::Script solvesWhenReleased(QSemaphore &gate)
{
    return [&gate](const SeenRequest &request) {
        std::ignore = gate.tryAcquire(1, 60000);
        return solves(request);
    };
}

QList<Task> copiesOf(const Task &task, int count)
{
    QList<Task> tasks(count, task);
    for (int index = 0; index < count; ++index)
        tasks[index].firstMessage = tasks[index].id = QString("task-%1").arg(index);
    return tasks;
}

int processesWith(const QString &text)
{
    int count = 0;
    for (const QString &process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QByteArray commandLine = readFile("/proc/" + process + "/cmdline").value_or(QByteArray());
        count += commandLine.replace('\0', ' ').contains(text.toUtf8()) ? 1 : 0;
    }
    return count;
}

} // namespace dwb::test
