#pragma once

#include "core/plan.h"
#include "store/database.h"

namespace dwb {

// What any program may ask of the one that is driving an experiment.
enum class Instruction { None, Pause, Cancel, RetryErrors };

template <>
struct Names<Instruction>
{
    static constexpr std::array all{"", "pause", "cancel", "retry"};
};

struct ExperimentRecord
{
    qint64 id = 0;
    QString key;
    QString name;
    qint64 suiteId = 0;
    StopReason stopReason; // Why it last stopped short of its end.
    Instruction instruction = Instruction::None;
    QString activity;         // What its driver is waiting for, such as an image.
    bool isImported = false;  // Then it only holds runs that came from files, and its suite may be zero.
    bool isSubmitted = false; // It has jobs on a cluster, or results there to be fetched.
    std::optional<qint64> orderSeed; // These two are as in each of its runs.
    bool hadStopRule = false;
    bool holdsProbes = false; // It was generated, and stays out of the lists of experiments.

    bool operator==(const ExperimentRecord &) const = default;
};

// Stores the experiment, its runs and a row for each episode. The rows are in the suite's order, and the
// tasks run in a seeded one.
Result<ExperimentRecord> storePlan(Database &database, const QString &key, const Plan &plan);
// For a plan that has all the runs and episodes of the stored one, and perhaps more.
Result<void> updatePlan(Database &database, qint64 experimentId, const Plan &plan);
Result<void> storeDefinition(Database &database, qint64 experimentId, const Experiment &experiment);
Result<void> setInstruction(Database &database, qint64 experimentId, Instruction instruction);
// Unless another has replaced it.
Result<void> clearInstruction(Database &database, qint64 experimentId, Instruction instruction);
Result<void> setActivity(Database &database, qint64 experimentId, const QString &activity);
// Instruction and activity last from one call of this to the next.
Result<void> setStopReason(Database &database, qint64 experimentId, const StopReason &reason);

// Oldest first.
Result<QList<ExperimentRecord>> listExperiments(Database &database);
// The same without those that hold probes.
Result<QList<ExperimentRecord>> listShownExperiments(Database &database);
Result<std::optional<ExperimentRecord>> findExperiment(Database &database, const QString &name);
// The same, but a name that is not there is an error.
Result<ExperimentRecord> loadExperiment(Database &database, const QString &name);
Result<ExperimentRecord> loadExperiment(Database &database, qint64 id);
Result<QStringList> listTaskIds(Database &database, qint64 experimentId);
Result<QString> loadDefinitionText(Database &database, qint64 experimentId);
Result<Experiment> loadDefinition(Database &database, qint64 experimentId);
Result<Prompts> loadPrompts(Database &database, qint64 experimentId);
Result<Suite> loadSuiteOf(Database &database, qint64 experimentId);
Result<QList<Run>> listRuns(Database &database, qint64 experimentId);
Result<Run> loadRun(Database &database, qint64 runId);
Result<std::optional<Run>> findRunNamed(Database &database, const QString &name);
// The names of the endpoints that have ever replied in this experiment.
Result<QStringList> answeringEndpoints(Database &database, qint64 experimentId);

} // namespace dwb
