#pragma once

#include "formats/input/task_file.h"

namespace dwb {

// The folders at or under this one that have a task.toml, in the order of their paths.
QStringList harborTaskFolders(const QString &folder);

// A task takes along all that it needs, so its folder is not read again. One that cannot be run here is
// listed as unusable.
Result<TaskFile> readHarborTasks(const QString &folder, const Pulse &pulse = {});

} // namespace dwb
