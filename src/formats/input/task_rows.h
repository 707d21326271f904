#pragma once

#include "base/result.h"
#include "core/task.h"

namespace dwb {

// A row in SWE-bench's columns, plus ours.
Result<Task> taskFromRow(const QJsonObject &row);
QJsonObject taskToRow(const Task &task);

// Those that taskFromRow() reads. It keeps the others as they are.
const QStringList &taskColumns();

} // namespace dwb
