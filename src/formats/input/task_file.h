#pragma once

#include "core/task.h"
#include "formats/input/chunks.h"

namespace dwb {

// A row or folder of which no task can be made.
struct UnusableTask
{
    QString place;
    QString id; // If it is known.
    QString reason;

    QString name() const { return id.isEmpty() ? place : place + " (" + id + ')'; }
    QString text() const { return name() + ": " + reason; }
};

struct TaskFile
{
    QList<Task> tasks;
    bool isAttachment = false; // Its tasks have only an id, and a first message or a persona.
    QStringList warnings;
    QList<UnusableTask> unusable;
};

// Parquet, Arrow, JSON, JSON Lines or CSV. A relative repo_url is taken from the file's folder.
Result<TaskFile> readTaskRows(const QString &path, const Pulse &pulse = {});
// The same, but one unusable row refuses the whole file.
Result<TaskFile> readTaskFile(const QString &path, const Pulse &pulse = {});

} // namespace dwb
