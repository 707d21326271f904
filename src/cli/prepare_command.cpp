#include "base/disk_space.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "core/task_columns.h"
#include "experiments/offline_preparation.h"
#include "experiments/preparation.h"
#include "formats/experiment/experiment_file.h"
#include "runner/task_selection.h"
#include "sandbox/build_sources.h"
#include "store/suites.h"

namespace dwb::cli {
namespace {

QJsonObject preparedTaskToJson(const PreparedTask &task)
{
    const std::optional<BuildNote> &note = task.note;
    return {{"instance_id", task.id},
            {"state", nameOf(task.preparedness.state)},
            {"cause", orNull(task.cause)},
            {"has_gold", task.hasGold},
            {"experiment", orNull(task.preparedness.preparation)},
            {"sandbox", orNull(task.preparedness.sandbox)},
            {"bytes", note ? QJsonValue(note->bytes) : QJsonValue()},
            {"build_seconds", note ? QJsonValue(note->seconds) : QJsonValue()},
            {"differences", note ? QJsonValue(note->differences) : QJsonValue()}};
}

Result<QList<Task>> tasksToPrepare(const Invocation &call, const PreparationRequest &request)
{
    const Suite suite = DWB_TRY(findSuite(call.database, request.suite));
    const QList<Task> all = DWB_TRY(loadTasks(call.database, suite.id));
    return selectTasks({.suite = suite.name, .filter = request.filter}, all);
}

// Tasks with a gold patch and tasks without one cannot share an experiment, so each kind has its turn.
Result<Exit> driveBothKinds(const Invocation &call, PreparationRequest request)
{
    QMap<bool, QStringList> idsByLackOfGold;
    for (const Task &task : DWB_TRY(tasksToPrepare(call, request)))
        idsByLackOfGold[!hasGold(task)] << task.id;
    request.filter = {};
    Exit worst = Exit::Done;
    for (const QStringList &ids : std::as_const(idsByLackOfGold)) {
        request.tasks = ids;
        const std::optional<Plan> plan = DWB_TRY(planPreparation(*call.workspace, request));
        const Exit exit = plan ? DWB_TRY(drivePlan(call, *plan, [] {})) : Exit::Done;
        if (exit == Exit::Paused)
            return exit;
        if (exit != Exit::Done)
            worst = exit;
    }
    return worst;
}

Result<void> printPreparedTasks(const Invocation &call, const PreparationRequest &request)
{
    const Suite suite = DWB_TRY(findSuite(call.database, request.suite));
    const QList<Task> chosen = DWB_TRY(tasksToPrepare(call, request));
    const QList<PreparedTask> tasks =
        DWB_TRY(loadPreparedTasks(*call.workspace, call.database, chosen, suite));
    const qint64 sharedBytes = sharedEnvironmentBytes(call.workspace->cacheFolder(), Cancellation());
    const PreparationTotals totals = totalsOf(tasks);

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("TASK"), Tr::tr("STATE"), Tr::tr("SIZE"), Tr::tr("NOTE")}};
    for (const PreparedTask &task : tasks) {
        items << preparedTaskToJson(task);
        rows << QStringList{task.id, describe(task.preparedness.state),
                            task.note ? describeSize(task.note->bytes) : QString(),
                            excerpt(remarkOn(task), 120)};
    }
    const QJsonObject document{{"ready", totals.ready},           {"set_aside", totals.setAside},
                               {"unprepared", totals.unprepared}, {"bytes", totals.bytes},
                               {"shared_bytes", sharedBytes},     {"tasks", items}};
    printJsonOrTable(call.json, document, rows);
    QString summary = withArgs(Tr::tr("Ready: %1. Set aside: %2. Not prepared: %3."), totals.ready,
                               totals.setAside, totals.unprepared);
    if (totals.bytes > 0)
        summary += ' '
                   + withArgs(Tr::tr("Their environments take %1, beside %2 that all tasks share."),
                              describeSize(totals.bytes), describeSize(sharedBytes));
    printNote(summary);
    return {};
}

Result<Exit> fillPreparedFolder(const Invocation &call, const PreparationRequest &request)
{
    if (call.has("--list") || request.again)
        return badInput(Tr::tr("--into goes with neither --list nor --again."));
    const QList<Task> tasks = DWB_TRY(tasksToPrepare(call, request));
    const QMap<QString, QString> failures =
        DWB_TRY(prepareInto(call.value("--into"), tasks, request, printNote, interruption()));

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("TASK"), Tr::tr("STATE"), Tr::tr("NOTE")}};
    for (const Task &task : tasks) {
        const QString cause = failures.value(task.id);
        const auto state = cause.isEmpty() ? Preparedness::State::Ready : Preparedness::State::Unprepared;
        items << QJsonObject{{"instance_id", task.id}, {"state", nameOf(state)}, {"cause", orNull(cause)}};
        rows << QStringList{task.id, describe(state), excerpt(cause, 120)};
    }
    const QJsonObject document{
        {"ready", tasks.size() - failures.size()}, {"unprepared", failures.size()}, {"tasks", items}};
    printJsonOrTable(call.json, document, rows);
    return failures.isEmpty() ? Exit::Done : Exit::Failed;
}

Result<void> rememberSources(const Invocation &call)
{
    if (!call.has("--swebench") && !call.has("--clones"))
        return {};
    BuildSources sources = savedBuildSources();
    if (call.has("--swebench"))
        sources.swebench = call.value("--swebench");
    if (call.has("--clones"))
        sources.clones = call.value("--clones");
    return saveBuildSources(sources);
}

Result<Exit> prepareTasks(const Invocation &call)
{
    PreparationRequest request{
        .suite = call.value("--suite"),
        .filter = {.repos = call.given.value("--repo"), .ids = call.given.value("--task")},
        .again = call.has("--again")};
    request.workers = DWB_TRY(call.count("--workers")).value_or(request.workers);
    if (call.has("--sandbox"))
        request.sandbox = call.value("--sandbox");
    DWB_TRY(rememberSources(call));
    if (call.has("--into"))
        return fillPreparedFolder(call, request);

    const Exit exit = call.has("--list") ? Exit::Done : DWB_TRY(driveBothKinds(call, request));
    DWB_TRY(printPreparedTasks(call, request));
    return exit;
}

} // namespace

Subcommand prepareCommand()
{
    using Kind = Option::Kind;
    return {
        "tasks prepare",
        Tr::tr("Build or pull the tasks' environments, calibrate them, and set aside those that fail"),
        {{"--suite", Tr::tr("The suite's name")},
         {"--task", Tr::tr("Only this task; * stands for any text"), Kind::Repeated},
         {"--repo", Tr::tr("Only the tasks of this repository"), Kind::Repeated},
         {"--sandbox", sandboxKinds().join(", "), Kind::Optional},
         {"--workers", Tr::tr("How many to work on at once"), Kind::Optional},
         {"--swebench", Tr::tr("A checkout of SWE-bench 4.1.0, in place of a download; it is remembered"),
          Kind::Optional},
         {"--clones", Tr::tr("A folder of the repositories' clones, in place of downloads; it is remembered"),
          Kind::Optional},
         {"--into", Tr::tr("Only fill this folder, for a cluster's nodes that have no network"),
          Kind::Optional},
         {"--again", Tr::tr("Also those that are ready or have failed calibration"), Kind::Switch},
         {"--list", Tr::tr("Only show how the tasks stand"), Kind::Switch},
         notifyOption(),
         allowFolderOption(),
         allowArchiveOption()},
        prepareTasks};
}

} // namespace dwb::cli
