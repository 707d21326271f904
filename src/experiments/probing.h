#pragma once

#include "analysis/forecast.h"
#include "core/plan.h"
#include "core/probe.h"
#include "runner/control.h"
#include "store/workspace.h"

namespace dwb {

struct ProbeRequest
{
    ProbeKind kind = ProbeKind::Worth;
    qint64 runId = 0;
    QStringList taskIds; // These three choose what is measured, and let all pass if they are empty.
    QList<int> repeats;
    QList<int> turns;
    int times = 5;         // For each side. Earlier probes count toward it.
    Adjustment adjustment; // Workers and budget stay as they were, and at first are like the parent's.
};

struct ProbePlan
{
    Plan plan;
    int subjects = 0;  // How many replies or facts it measures.
    Forecast forecast; // Of the episodes that are still to run.
};

Result<void> checkMeasurable(const Run &run);

// For its worth, each turn that got a reply is forked with that reply and with it withheld. For knock-outs,
// each task is run with a user who knows its whole ledger, and with one who lacks each fact in turn.
Result<ProbePlan> planProbes(const Workspace &workspace, const ProbeRequest &request);

// What is measured, how many episodes that takes, and what they will cost.
QString describe(const ProbePlan &planned, ProbeKind kind);

} // namespace dwb
