#pragma once

#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

struct GradingRequest
{
    QList<qint64> runIds; // Imported, and listed together.
    QString suite;        // By default the one named before, or else the one with most of their tasks.
    bool again = false;   // Also the patches that have a verdict.
    std::optional<QString> sandbox;
    std::optional<int> workers;
};

// The plan marks the patches that can be graded, once it is launched. Its warnings count those that cannot.
Result<Plan> planGrading(const Workspace &workspace, const GradingRequest &request);
// For the patches that are already marked.
Result<Plan> planRemainingGrading(Database &database, const ExperimentRecord &record);

} // namespace dwb
