#pragma once

#include "exchange/imports/run_import.h"
#include "exchange/sharing/redaction.h"

namespace dwb {

struct CopyOptions
{
    Redaction redaction;
    std::optional<QSet<qint64>> episodeIds; // By default, all.
    bool refusesDepartures = false; // An attempt that went on differently on each side is then BadInput.
    bool holdsLock = false;         // The caller is the one who drives the experiment.
    bool isFromElsewhere = false;   // Its experiments may have grown apart from their namesakes here.
};

// Adds what the workspace lacks of these runs. After an error, nothing has changed.
Result<RunImport> copyRuns(Database &from, const QList<Run> &runs, Workspace &to, const CopyOptions &options,
                           const Watcher &watcher = unwatched);

// The same for all runs of another workspace, whose file stays as it is.
Result<RunImport> mergeWorkspace(Workspace &workspace, const QString &path,
                                 const Watcher &watcher = unwatched);

} // namespace dwb
