#pragma once

#include "base/progress.h"
#include "formats/runs/reading.h"

namespace dwb {

// Reads every run in these files and folders, recognising each by its content. In a folder, what is no run
// is passed over. A run's file with a bad record is an error.
Result<void> readRuns(const QStringList &paths, RunSink &sink, const Watcher &watcher = unwatched);

// The absolute path that is read for a given one. One file of an episode's folder stands for the whole
// folder.
QString pathToRead(const QString &given);

enum class Content { Runs, Tasks, Workspace };

// What to try a file or folder as.
Content contentOf(const QString &path);

} // namespace dwb
