#pragma once

#include "exchange/sharing/redaction.h"
#include "store/experiments.h"

namespace dwb {

// An experiment, cut down to some of its runs and their tasks.
struct ExperimentCopy
{
    ExperimentRecord record;
    Experiment definition;
    Prompts prompts;
    Suite suite;
    QList<Task> tasks;
    QList<Run> runs;
};

Result<ExperimentCopy> copyOfExperiment(Database &database, const ExperimentRecord &record,
                                        const QList<Run> &runs, const std::optional<QSet<qint64>> &episodeIds,
                                        const Redaction &redaction);

// The same experiment, cut down further.
ExperimentCopy withOnlyRuns(ExperimentCopy copy, const QList<Run> &runs);

// Adds to a definition what it takes for resuming to run these runs, which are of `original`.
void coverRuns(Experiment &definition, const QList<Run> &runs, const Experiment &original);

// Makes the experiment and its runs, as far as they are new, under names that are free. Gives the runs' ids.
Result<QList<qint64>> storeExperimentCopy(Database &database, const ExperimentCopy &copy,
                                          QStringList &warnings);

} // namespace dwb
