#pragma once

#include "base/progress.h"
#include "core/experiment.h"
#include "store/workspace.h"

namespace dwb {

struct RunImportOptions
{
    QString name;  // Of the run, new or imported before. Several runs get it as their prefix.
    QString suite; // That the runs are of.
};

struct RunImport
{
    QList<qint64> runIds; // All that the files speak of.
    int newRuns = 0;
    int newEpisodes = 0;
    int changedEpisodes = 0;
    QStringList warnings;
};

// Stores an imported run's name, model, agent, condition and openWeights. Of a launched run, only the last
// may change. Empty means unknown.
Result<void> editRun(Workspace &workspace, Run edited);

} // namespace dwb
