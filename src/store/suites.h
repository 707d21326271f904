#pragma once

#include "core/task.h"
#include "store/database.h"

#include <QSet>

namespace dwb {

QString suiteHash(const QList<Task> &tasks);

// Whether the name is to mean these tasks from now on, or keeps its meaning if it has one.
enum class Revision { Current, Earlier };

// Under the suite's name, origin and isPartial. Earlier revisions stay for their runs.
Result<Suite> storeSuite(Database &database, const Suite &suite, const QList<Task> &tasks,
                         Revision status = Revision::Current);

// The current revision of each suite, by name.
Result<QList<Suite>> listSuites(Database &database);
Result<Suite> findSuite(Database &database, const QString &name);
// Any revision. An empty suite for the id zero.
Result<Suite> loadSuite(Database &database, qint64 suiteId);

Result<QSet<QString>> listTaskIdsOfSuite(Database &database, qint64 suiteId);
// Of every task, by id.
Result<QMap<QString, QString>> loadTaskColumn(Database &database, qint64 suiteId, const QString &column);
Result<QList<Task>> loadTasks(Database &database, qint64 suiteId);
Result<Task> loadTask(Database &database, qint64 suiteId, const QString &taskId);

// The named suite if there is one, or else the suite with most of these
// tasks.
Result<std::optional<Suite>> suiteFor(Database &database, const QString &named, const QStringList &taskIds);

} // namespace dwb
