#pragma once

#include "core/task.h"
#include "store/workspace.h"

#include <QDate>

namespace dwb {

// Makes a new version of the suite without these tasks. Experiments that have started keep theirs.
Result<Suite> removeTasks(Workspace &workspace, const QString &suiteName, const QStringList &taskIds);
QString describeSize(const Suite &suite);

struct DatedTasks
{
    QList<Task> until; // A model with this cut-off may have seen them.
    QList<Task> after;
    int undated = 0;
};

DatedTasks splitByDate(const QList<Task> &tasks, QDate cutOff);

struct SuiteSplit
{
    Suite until; // A side without tasks gets no suite, and has no name.
    Suite after;
    int undated = 0;
};

// Makes the suites NAME-until-DATE and NAME-after-DATE, and leaves this one as it is.
Result<SuiteSplit> splitSuite(Workspace &workspace, const QString &suiteName, QDate cutOff);
QString describe(const SuiteSplit &split);

// The first and the last date of those that have one. Invalid if none has.
std::pair<QDate, QDate> datesOf(const QList<Task> &tasks);

} // namespace dwb
