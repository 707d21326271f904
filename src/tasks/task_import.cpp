#include "tasks/task_import.h"

#include "exchange/imports/suite_links.h"
#include "formats/input/starter_suite.h"
#include "grading/test_spec.h"
#include "sandbox/git_source.h"
#include "store/suites.h"

#include <QFileInfo>

namespace dwb {
namespace {

// An official row may be worth having for its text and labels alone, whatever its repository.
Result<void> makeRunnable(Task &task)
{
    if (task.hasOwnRepository()) {
        DWB_TRY(testCommandOf(task));
        DWB_TRY(logParserOf(task));
    }
    // A branch moves, and would sooner or later hold the fix.
    if (!task.repoUrl.isEmpty() && task.repoFiles.isEmpty()) {
        const Result<QString> commit = pinCommit(task.repoUrl, task.baseCommit);
        if (!commit)
            return badInput("base_commit: %1", commit.error().message);
        task.baseCommit = *commit;
    }
    return {};
}

QStringList warningsFor(const QList<Task> &tasks)
{
    const auto count = [&](auto predicate) {
        return static_cast<int>(std::ranges::count_if(tasks, predicate));
    };
    QStringList warnings;
    if (const int n = count([](const Task &task) { return task.firstMessage.isEmpty(); }))
        warnings << Tr::tr("%n task(s) without a first_message can run only in the full-issue condition.",
                           nullptr, n);
    if (const int n = count([](const Task &task) { return task.firstMessage.size() >= task.issue.size(); })) {
        warnings << (2 * qsizetype(n) > tasks.size()
                         ? Tr::tr("In %n task(s) the first message is no shorter than the issue. Are the "
                                  "columns swapped?",
                                  nullptr, n)
                         : Tr::tr("In %n task(s) the first message is no shorter than the issue, so it may "
                                  "leave little to ask.",
                                  nullptr, n));
    }
    return warnings;
}

// What was attached to a task stays, until a row brings its own.
Task updated(const Task &stored, const Task &incoming, bool isAttachment)
{
    Task task = isAttachment ? stored : incoming;
    const bool isSameIssue = task.issue == stored.issue;
    for (const auto member : {&Task::firstMessage, &Task::persona})
        task.*member = (incoming.*member).isEmpty() && isSameIssue ? stored.*member : incoming.*member;
    return task;
}

// `all` gets the suite's tasks as they would be.
Result<TaskImport> combine(Database &database, const TaskBatch &batch, const QString &suiteName,
                           QList<Task> &all)
{
    if (suiteName.trimmed().isEmpty())
        return badInput(Tr::tr("The suite needs a name."));
    if (suiteName == starterSuiteName)
        return badInput(Tr::tr("The suite \"%1\" is built in. Choose another name."), suiteName);
    const Result<Suite> existing = findSuite(database, suiteName);
    if (!existing && batch.isAttachment)
        return badInput(Tr::tr("First messages and personas need a suite to attach to. %1"),
                        existing.error().message);
    all = existing ? DWB_TRY(loadTasks(database, existing->id)) : QList<Task>();
    QHash<QString, qsizetype> placeOfId;
    for (const Task &task : std::as_const(all))
        placeOfId.insert(task.id, placeOfId.size());

    TaskImport import{.warnings = batch.warnings};
    for (const Task &incoming : batch.tasks) {
        if (placeOfId.contains(incoming.id)) {
            Task &stored = all[placeOfId[incoming.id]];
            import.tasks << updated(stored, incoming, batch.isAttachment);
            import.changed += std::exchange(stored, import.tasks.last()) != import.tasks.last() ? 1 : 0;
        } else if (!batch.isAttachment) {
            all << incoming;
            import.tasks << incoming;
            ++import.added;
        }
    }
    if (import.tasks.isEmpty())
        return badInput(Tr::tr("The suite \"%1\" has none of this file's tasks."), suiteName);
    if (const auto n = static_cast<int>(batch.tasks.size() - import.tasks.size()))
        import.warnings << Tr::tr("Left out %n row(s) for tasks that the suite does not have.", nullptr, n);
    import.warnings << warningsFor(batch.isAttachment ? all : import.tasks);
    import.suite = {.name = suiteName, .taskCount = static_cast<int>(all.size()), .origin = batch.origin};
    import.suite.isPartial =
        existing && existing->isPartial && (batch.isAttachment || import.tasks.size() < all.size());
    if (existing && import.suite.origin.isEmpty())
        import.suite.origin = existing->origin;
    return import;
}

} // namespace

QList<KnownDataSet> knownDataSets()
{
    return {{"Dialogue-SWEBench", "hf:Brendan/SWE-Bench_Dialogue", "dialogue-swebench"},
            {"SWE-bench Verified", "hf:SWE-bench/SWE-bench_Verified", "verified"}};
}

Result<TaskBatch> readTasks(const TaskSource &source, const Watcher &watcher,
                            const Cancellation &cancellation)
{
    TaskBatch batch;
    QStringList files{source.address};
    DataSetRequest request = source.hub;
    if (source.address.startsWith("hf:")) {
        request.repo = source.address.mid(3).section('@', 0, 0);
        if (request.revision.isEmpty())
            request.revision = source.address.section('@', 1);
        const DataSet set = DWB_TRY(fetchDataSet(request, watcher, cancellation));
        files = set.files;
        batch.warnings = set.warnings;
        batch.origin = withArgs("hf:%1@%2 (%3)", request.repo, set.commit,
                                request.config.isEmpty() ? set.split : request.config + '/' + set.split);
    } else if (!(request.revision + request.config + request.split).isEmpty()) {
        return badInput(Tr::tr("A split, a config and a revision are only for a source hf:OWNER/NAME."));
    }
    QSet<QString> ids;
    for (const QString &path : std::as_const(files)) {
        const QFileInfo info(path);
        const QString activity = Tr::tr("Reading %1").arg(info.fileName());
        TaskFile file =
            DWB_TRY(readTaskFile(path, [&](qint64 bytes) { return watcher(activity, bytes, info.size()); }));
        for (Task &task : file.tasks) {
            DWB_TRY(watcher(activity, info.size(), info.size()));
            DWB_TRY(at(Tr::tr("%1, task %2").arg(path, task.id), makeRunnable(task)));
            if (ids.contains(task.id))
                return badInput(Tr::tr("%1: the task %2 is also in an earlier file."), path, task.id);
            ids << task.id;
        }
        batch.tasks << file.tasks;
        batch.warnings << file.warnings;
        batch.isAttachment = file.isAttachment;
    }
    return batch;
}

Result<TaskImport> previewTasks(Database &database, const TaskBatch &batch, const QString &suiteName)
{
    QList<Task> all;
    return combine(database, batch, suiteName, all);
}

Result<TaskImport> storeTasks(Workspace &workspace, const TaskBatch &batch, const QString &suiteName)
{
    return workspace.writeFor<TaskImport>([&](Database &database) -> Result<TaskImport> {
        QList<Task> all;
        TaskImport import = DWB_TRY(combine(database, batch, suiteName, all));
        import.suite = DWB_TRY(storeSuite(database, import.suite, all));
        import.warnings << DWB_TRY(linkToSuites(database)).warnings;
        return import;
    });
}

Result<TaskImport> importTasks(Workspace &workspace, const QString &path, const QString &suiteName)
{
    return storeTasks(workspace, DWB_TRY(readTasks({path})), suiteName);
}

QString describe(const TaskImport &import)
{
    const QString counts = withArgs(
        Tr::tr("The suite \"%1\" has %n task(s): %2 added, %3 changed.", nullptr, import.suite.taskCount),
        import.suite.name, import.added, import.changed);
    return import.suite.origin.isEmpty() ? counts
                                         : Tr::tr("%1 It comes from %2.").arg(counts, import.suite.origin);
}

} // namespace dwb
