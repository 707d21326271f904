#pragma once

#include "core/experiment.h"
#include "core/prompts.h"
#include "core/task.h"
#include "store/database.h"

namespace dwb {

struct ExperimentRecord
{
    qint64 id = 0;
    QString key;
    QString name;
    qint64 suiteId = 0;
    QString stopReason; // Why it last stopped short of its end.

    bool operator==(const ExperimentRecord &) const = default;
};

// All that an experiment needs before its first episode.
struct Plan
{
    Experiment experiment;
    Suite suite;
    QList<Task> tasks;
    QList<Run> runs;
    Prompts prompts;
    QStringList warnings;
};

// Stores the experiment, its runs and a row for each episode. Episodes are numbered task by task,
// so that a half-finished experiment has the same tasks in every run.
Result<ExperimentRecord> storePlan(Database &database, const QString &key, const Plan &plan);
// For a plan with the same runs and tasks as the stored one.
Result<void> updateSettings(Database &database, qint64 experimentId, const Plan &plan);
Result<void> setStopReason(Database &database, qint64 experimentId, const QString &reason);

// Oldest first.
Result<QList<ExperimentRecord>> listExperiments(Database &database);
Result<std::optional<ExperimentRecord>> findExperiment(Database &database, const QString &name);
Result<Experiment> loadDefinition(Database &database, qint64 experimentId);
Result<Prompts> loadPrompts(Database &database, qint64 experimentId);
Result<Suite> loadSuiteOf(Database &database, qint64 experimentId);
Result<QList<Run>> listRuns(Database &database, qint64 experimentId);
// The names of the endpoints that have ever replied in this experiment.
Result<QStringList> answeringEndpoints(Database &database, qint64 experimentId);

} // namespace dwb
