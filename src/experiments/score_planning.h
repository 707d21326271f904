#pragma once

#include "runner/control.h"

namespace dwb {

// Scoring is driven as part of an experiment, so it has that one's workers, budget, pause and resume.

struct ScoringRequest
{
    QList<qint64> runIds; // Of one experiment.
    Endpoint endpoint;
    JudgeSettings settings; // Its model is passed over.
    bool retriesMissing = false;
    Adjustment adjustment;
};

// With the workspace's rubrics as they are now.
Result<Plan> planScoring(const Workspace &workspace, const ScoringRequest &request);
// What was left over, with the judges that began it.
Result<Plan> planRemainingScoring(const Workspace &workspace, const QString &experimentName);

// The plan with the judge that its experiment names, if any, for all its runs.
Result<Plan> withOwnJudge(Plan plan, const Prompts &prompts);
Result<QMap<QString, Judging>> storedJudgings(Database &database, const ExperimentRecord &record);
// A warning if the plan gives runs that have scores another version of the judge.
Result<QStringList> judgeChanges(Database &database, const Plan &plan);

// Once the plan's runs are stored.
Result<void> storeJudgings(Database &database, const Plan &plan);

} // namespace dwb
