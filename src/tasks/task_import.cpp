#include "tasks/task_import.h"

#include "exchange/imports/suite_links.h"
#include "formats/input/harbor_tasks.h"
#include "formats/input/saved_data_set.h"
#include "formats/input/starter_suite.h"
#include "grading/test_spec.h"
#include "sandbox/git_source.h"
#include "store/fact_lists.h"
#include "store/suites.h"
#include "tasks/suite_folder.h"
#include "tasks/task_sets.h"

#include <QFileInfo>

namespace dwb {
namespace {

// An official row may be worth having for its text and labels alone, whatever its repository.
Result<void> makeRunnable(Task &task, TaskSetAdapter &adapter)
{
    DWB_TRY(adapter.adapt(task));
    if (task.hasOwnRepository() || task.baseCommit.isEmpty()) {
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

// Fills in the origin and the warnings of a download.
Result<QStringList> pathsOf(const TaskSource &source, TaskBatch &batch, const Watcher &watcher,
                            const Cancellation &cancellation)
{
    DataSetRequest request = source.hub;
    if (source.address.startsWith("hf:")) {
        request.repo = source.address.mid(3).section('@', 0, 0);
        if (request.revision.isEmpty())
            request.revision = source.address.section('@', 1);
        const DataSet set = DWB_TRY(fetchDataSet(request, watcher, cancellation));
        batch.warnings = set.warnings;
        batch.origin = withArgs("hf:%1@%2 (%3)", request.repo, set.commit,
                                request.config.isEmpty() ? set.split : request.config + '/' + set.split);
        return set.files;
    }
    if (isSavedDataSet(source.address) && (request.revision + request.config).isEmpty())
        return filesOfSavedDataSet(source.address, request.split);
    if (!(request.revision + request.config + request.split).isEmpty())
        return badInput(Tr::tr("A split, a config and a revision are only for a source hf:OWNER/NAME."));
    return QStringList{source.address};
}

Result<TaskFile> readFileOrFolder(const QString &path, QHash<QString, FactList> &factLists,
                                  const Pulse &pulse)
{
    if (QFileInfo(path).fileName() == "task.toml")
        return badInput(Tr::tr("%1 is only a part of a Harbor task. Name its folder."), path);
    if (!QFileInfo(path).isDir())
        return readTaskRows(path, pulse);
    if (harborTaskFolders(path).isEmpty())
        return readSuiteFolder(path, factLists, pulse);
    return readHarborTasks(path, pulse);
}

QString listOfUnusable(const QList<UnusableTask> &unusable)
{
    constexpr qsizetype mostListed = 20;
    QStringList lines{Tr::tr("%n task(s) cannot be used:", nullptr, static_cast<int>(unusable.size()))};
    for (const UnusableTask &task : unusable.mid(0, mostListed))
        lines << task.text();
    if (unusable.size() > mostListed)
        lines << "…";
    return lines.join('\n');
}

QStringList warningsOfGrading(const QList<Task> &tasks)
{
    QStringList problems;
    for (const Task &task : tasks) {
        const Result<LogParser> parser =
            testCommandOf(task).and_then([&](const QString &) { return logParserOf(task); });
        if (!parser)
            problems << task.id + ": " + parser.error().message;
    }
    if (problems.isEmpty())
        return {};
    return {
        Tr::tr("%n task(s) can be read but not run, such as %1", nullptr, static_cast<int>(problems.size()))
            .arg(problems.first())};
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
    if (!batch.unusable.isEmpty() && (!batch.skipsUnusable || batch.tasks.isEmpty()))
        return badInput(listOfUnusable(batch.unusable));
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
    if (const auto n = static_cast<int>(batch.unusable.size()))
        import.warnings << Tr::tr("Skipped %n task(s) that cannot be used.", nullptr, n);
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
    if (!source.harness.isEmpty() && !QFileInfo(source.harness).isDir())
        return badInput(Tr::tr("The harness, %1, is not a folder."), source.harness);
    TaskBatch batch{.source = source};
    TaskSetAdapter adapter(source.harness);
    QSet<QString> ids;
    const QStringList paths = DWB_TRY(pathsOf(source, batch, watcher, cancellation));
    for (const QString &path : paths) {
        const QFileInfo info(path);
        const QString activity = Tr::tr("Reading %1").arg(info.fileName());
        const qint64 size = info.isDir() ? 0 : info.size();
        const Pulse pulse = [&](qint64 bytes) { return watcher(activity, bytes, size); };
        TaskFile file = DWB_TRY(readFileOrFolder(path, batch.factLists, pulse));
        batch.unusable << file.unusable;
        batch.warnings << file.warnings;
        batch.isAttachment = file.isAttachment;
        for (Task &task : file.tasks) {
            DWB_TRY(watcher(activity, size, size));
            Result<void> usable = file.isAttachment ? Result<void>() : makeRunnable(task, adapter);
            if (usable && ids.contains(task.id))
                usable = badInput(Tr::tr("It is also in an earlier file."));
            ids << task.id;
            if (usable)
                batch.tasks << task;
            else
                batch.unusable << UnusableTask{path, task.id, usable.error().message};
        }
    }
    if (!batch.isAttachment)
        batch.warnings << warningsOfGrading(batch.tasks);
    batch.wantsHarness = adapter.wantsHarness();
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
        for (const auto &[issue, factList] : batch.factLists.asKeyValueRange()) {
            if (DWB_TRY(loadFactList(database, issue)) != factList)
                DWB_TRY(appendFactList(database, issue, factList));
        }
        import.warnings << DWB_TRY(linkToSuites(database));
        return import;
    });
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
