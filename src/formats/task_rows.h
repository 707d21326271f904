#pragma once

#include "core/result.h"
#include "core/task.h"

namespace dwb {

// A row in SWE-bench's columns, plus ours.
Result<Task> taskFromRow(const QJsonObject &row);
QJsonObject taskToRow(const Task &task);

// JSON Lines, a JSON list of rows, or one row. One bad row refuses the whole file. A relative
// repo_url is taken from the file's folder.
Result<QList<Task>> readTaskFile(const QString &path);

} // namespace dwb
