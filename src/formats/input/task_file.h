#pragma once

#include "core/task.h"
#include "formats/input/chunks.h"

namespace dwb {

struct TaskFile
{
    QList<Task> tasks;
    bool isAttachment = false; // Its tasks have only an id, and a first message or a persona.
    QStringList warnings;
};

// Parquet, JSON, JSON Lines or CSV. One bad row refuses the whole file. A relative repo_url is taken from the
// file's folder.
Result<TaskFile> readTaskFile(const QString &path, const Pulse &pulse = {});

} // namespace dwb
