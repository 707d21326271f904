#pragma once

#include "store/database.h"

namespace dwb {

// How the episodes of some runs did on one task.
struct TaskTally
{
    int graded = 0;
    int resolved = 0;
    QString difficulty; // As the episodes have it.

    bool operator==(const TaskTally &) const = default;
};

// By task, for every task that one of the runs has an episode of.
Result<QMap<QString, TaskTally>> tallyTasks(Database &database, const QList<qint64> &runIds);
// Of all runs that are not archived, by run and then by repeat.
Result<QList<qint64>> listEpisodeIdsOfTask(Database &database, const QString &taskId);

} // namespace dwb
