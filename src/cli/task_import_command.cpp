#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "cli/task_options.h"
#include "tasks/own_task.h"

namespace dwb::cli {
namespace {

void printPreview(const QList<Task> &tasks)
{
    constexpr qsizetype mostTasks = 3;
    for (const Task &task : tasks.mid(0, mostTasks)) {
        printLine("== " + task.id);
        printLine(Tr::tr("The agent starts with: %1")
                      .arg(task.firstMessage.isEmpty() ? Tr::tr("(no first message)")
                                                       : excerpt(task.firstMessage, 400)));
        printLine(Tr::tr("Only the simulated user knows: %1").arg(excerpt(task.issue, 400)));
        if (!task.persona.isEmpty())
            printLine(Tr::tr("Its persona: %1").arg(excerpt(task.persona, 200)));
        printLine(
            withArgs("FAIL_TO_PASS: %1, PASS_TO_PASS: %2\n", task.failToPass.size(), task.passToPass.size()));
    }
}

Result<Exit> store(const Invocation &call, const TaskBatch &batch, bool showsTasks)
{
    const bool isPreview = call.has("--preview");
    const QString suite = call.value("--suite");
    Result<TaskImport> import =
        isPreview ? previewTasks(call.database, batch, suite) : storeTasks(*call.workspace, batch, suite);
    const QString harnessAdvice =
        Tr::tr("With --harness and a checkout of the set's repository, more tasks can run.");
    if (!import && batch.wantsHarness)
        import.error().message += '\n' + harnessAdvice;
    if (!import && !batch.unusable.isEmpty() && !batch.skipsUnusable && !batch.tasks.isEmpty())
        import.error().message +=
            '\n'
            + Tr::tr("Nothing was stored. With --skip-unusable, the other %n task(s) would be.", nullptr,
                     static_cast<int>(batch.tasks.size()));
    const TaskImport done = DWB_TRY(import);
    QJsonArray skipped;
    for (const UnusableTask &task : batch.unusable) {
        printWarnings({task.text()});
        skipped << QJsonObject{
            {"place", task.place}, {"instance_id", orNull(task.id)}, {"reason", task.reason}};
    }
    if (batch.wantsHarness)
        printWarnings({harnessAdvice});
    printWarnings(done.warnings);
    if (!call.json) {
        printPreview(isPreview || showsTasks ? done.tasks : QList<Task>());
        printLine(isPreview ? Tr::tr("Nothing was stored. This would be the result: %1").arg(describe(done))
                            : describe(done));
        return Exit::Done;
    }
    QJsonObject result{{"suite", done.suite.name},
                       {"tasks", done.suite.taskCount},
                       {"added", done.added},
                       {"changed", done.changed},
                       {"origin", orNull(done.suite.origin)},
                       {"skipped", skipped},
                       {"warnings", QJsonArray::fromStringList(done.warnings)}};
    QJsonArray tasks;
    const QList<Task> listed = isPreview || showsTasks ? done.tasks : QList<Task>();
    for (const Task &task : listed)
        tasks << QJsonObject{{"instance_id", task.id},
                             {"first_message", orNull(task.firstMessage)},
                             {"problem_statement", task.issue},
                             {"persona", orNull(task.persona)},
                             {"FAIL_TO_PASS", QJsonArray::fromStringList(task.failToPass)},
                             {"PASS_TO_PASS", QJsonArray::fromStringList(task.passToPass)}};
    if (!tasks.isEmpty())
        result["preview"] = tasks;
    printJson(result);
    return Exit::Done;
}

template <bool Attaches>
Result<Exit> addFromSource(const Invocation &call)
{
    const TaskSource source{call.value("SOURCE"),
                            {.revision = call.value("--revision"),
                             .config = call.value("--config"),
                             .split = call.value("--split")},
                            call.value("--harness")};
    TaskBatch batch = DWB_TRY(readTasks(source, ProgressLine().watcher(), interruption().early()));
    batch.skipsUnusable = call.has("--skip-unusable");
    if (Attaches) {
        batch.isAttachment = true;
        batch.origin.clear();
    }
    return store(call, batch, false);
}

Result<Exit> add(const Invocation &call)
{
    OwnTaskRequest request{.task = taskFromOptions(call),
                           .fixCommit = call.value("--fix"),
                           .testPaths = call.given.value("--test-path")};
    request.task.id = call.value("--id");
    request.task.baseCommit = call.value("--base");
    request.task.issue = QString::fromUtf8(DWB_TRY(readTextFile(call.value("--issue"))));
    // The suite's name should not be what fails after the tests have run.
    DWB_TRY(previewTasks(call.database, {{.tasks = {request.task}}}, call.value("--suite")));
    const Watcher tell = [](const QString &activity, qint64 /*done*/, qint64 /*total*/) -> Result<void> {
        printNote(activity);
        return {};
    };
    return store(call, DWB_TRY(deriveTask(*call.workspace, request, tell, interruption().early())), true);
}

} // namespace

QList<Subcommand> taskImportCommands()
{
    using enum Option::Kind;
    const Option suite{"--suite", Tr::tr("The suite's name")};
    const Option preview{"--preview",
                         Tr::tr("Show what the agent and the simulated user would see, and store nothing"),
                         Switch};
    const QList<Option> options{
        {"SOURCE", Tr::tr("A Parquet, Arrow, JSON, JSON Lines or CSV file, a folder, or hf:OWNER/NAME")},
        suite,
        preview,
        {"--skip-unusable", Tr::tr("List the tasks that cannot be used, and take the others"), Switch},
        {"--harness", Tr::tr("A checkout of the task set's repository, for its scripts and parsers"),
         Optional},
        {"--split", Tr::tr("The data set's split; by default test"), Optional},
        {"--config", Tr::tr("The data set's config"), Optional},
        {"--revision", Tr::tr("The data set's branch, tag or commit; by default main"), Optional}};
    return {{"tasks import",
             Tr::tr("Add the tasks of a file, a folder or a Hugging Face data set to a suite"), options,
             addFromSource<false>},
            {"tasks attach", Tr::tr("Give a suite's tasks the first messages and personas of another file"),
             options, addFromSource<true>},
            {"tasks add",
             Tr::tr("Make a task of a fix in your own repository, by running its tests"),
             {suite,
              {"--repo", Tr::tr("The git repository: a path or a URL")},
              {"--fix", Tr::tr("The commit that has the fix and its tests")},
              {"--issue", Tr::tr("A file with the issue's text")},
              {"--test-command", Tr::tr("Such as: pytest -rA tests")},
              {"--base", Tr::tr("The commit to start from; by default the fix's parent"), Optional},
              {"--first-message", Tr::tr("What the agent starts with"), Optional},
              {"--setup-command", Tr::tr("Installs what the tests need"), Optional},
              {"--log-parser", Tr::tr("By default pytest or unittest, as the test command says"), Optional},
              {"--test-path", Tr::tr("A folder or wildcard for the files that are hidden tests"), Repeated},
              {"--test-network", Tr::tr("The tests need the network"), Switch},
              {"--id", Tr::tr("The task's instance_id"), Optional},
              {"--difficulty", Tr::tr("Any label"), Optional},
              {"--persona", Tr::tr("A persona's name, or a description"), Optional},
              preview},
             add}};
}

} // namespace dwb::cli
