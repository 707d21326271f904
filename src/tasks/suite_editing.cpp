#include "tasks/suite_editing.h"

#include "formats/input/starter_suite.h"
#include "store/message_drafts.h"
#include "store/suites.h"
#include "tasks/task_origin.h"

namespace dwb {
namespace {

// The part takes its tasks' places in the review queue along.
Result<Suite> storePart(Database &database, Suite whole, const QString &suffix, const QList<Task> &tasks)
{
    if (tasks.isEmpty())
        return Suite();
    const QHash<QString, MessageDraft> drafts = DWB_TRY(loadMessageDrafts(database, whole.name));
    whole.name += suffix;
    for (const Task &task : tasks) {
        if (drafts.contains(task.id))
            DWB_TRY(appendMessageDraft(database, whole.name, drafts[task.id]));
    }
    return storeSuite(database, whole, tasks);
}

} // namespace

Result<Suite> removeTasks(Workspace &workspace, const QString &suiteName, const QStringList &taskIds)
{
    if (suiteName == starterSuiteName)
        return badInput(Tr::tr("The suite \"%1\" is built in, and keeps its tasks."), suiteName);
    return workspace.writeFor<Suite>([&](Database &database) -> Result<Suite> {
        const Suite suite = DWB_TRY(findSuite(database, suiteName));
        for (const QString &id : taskIds)
            DWB_TRY(loadTask(database, suite.id, id));
        QList<Task> tasks = DWB_TRY(loadTasks(database, suite.id));
        tasks.removeIf([&](const Task &task) { return taskIds.contains(task.id); });
        if (tasks.isEmpty())
            return badInput(Tr::tr("A suite must keep at least one task."));
        return storeSuite(database, suite, tasks);
    });
}

QString describeSize(const Suite &suite)
{
    return Tr::tr("The suite \"%1\" has %n task(s).", nullptr, suite.taskCount).arg(suite.name);
}

DatedTasks splitByDate(const QList<Task> &tasks, QDate cutOff)
{
    DatedTasks dated;
    for (const Task &task : tasks) {
        const QDate date = dateOf(task);
        if (!date.isValid())
            ++dated.undated;
        else if (date <= cutOff)
            dated.until << task;
        else
            dated.after << task;
    }
    return dated;
}

Result<SuiteSplit> splitSuite(Workspace &workspace, const QString &suiteName, QDate cutOff)
{
    return workspace.writeFor<SuiteSplit>([&](Database &database) -> Result<SuiteSplit> {
        const Suite suite = DWB_TRY(findSuite(database, suiteName));
        const DatedTasks dated = splitByDate(DWB_TRY(loadTasks(database, suite.id)), cutOff);
        if (dated.undated == suite.taskCount)
            return badInput(Tr::tr("No task of \"%1\" has a date in created_at."), suiteName);
        const QString day = cutOff.toString(Qt::ISODate);
        SuiteSplit split{.undated = dated.undated};
        split.until = DWB_TRY(storePart(database, suite, "-until-" + day, dated.until));
        split.after = DWB_TRY(storePart(database, suite, "-after-" + day, dated.after));
        return split;
    });
}

QString describe(const SuiteSplit &split)
{
    QStringList parts;
    for (const Suite &suite : {split.until, split.after}) {
        if (suite.taskCount > 0)
            parts << describeSize(suite);
    }
    if (split.until.taskCount == 0)
        parts << Tr::tr("No task is as old as that.");
    if (split.after.taskCount == 0)
        parts << Tr::tr("No task is newer than that.");
    if (split.undated > 0)
        parts << Tr::tr("Left out %n task(s) without a date.", nullptr, split.undated);
    return parts.join(' ');
}

std::pair<QDate, QDate> datesOf(const QList<Task> &tasks)
{
    QList<QDate> dates;
    for (const Task &task : tasks)
        dates << dateOf(task);
    dates.removeAll(QDate());
    std::ranges::sort(dates);
    return {dates.value(0), dates.value(dates.size() - 1)};
}

} // namespace dwb
