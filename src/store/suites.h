#pragma once

#include "core/task.h"
#include "store/database.h"

namespace dwb {

QString suiteHash(const QList<Task> &tasks);

// Makes these tasks what the name means from now on. Earlier revisions stay for their runs.
Result<Suite> storeSuite(Database &database, const QString &name, const QList<Task> &tasks);

// The current revision of each suite, by name.
Result<QList<Suite>> listSuites(Database &database);
Result<Suite> findSuite(Database &database, const QString &name);

Result<QList<Task>> loadTasks(Database &database, qint64 suiteId);
Result<Task> loadTask(Database &database, qint64 suiteId, const QString &taskId);

} // namespace dwb
