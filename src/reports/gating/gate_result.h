#pragma once

#include "analysis/gate.h"
#include "reports/comparing/study.h"

namespace dwb {

struct CheckResult
{
    GateCheck check;
    Difference change; // The candidate less the baseline.
    QString sentence;

    // The tasks on which the candidate has moved toward the margin, and away from it.
    QStringList worseTasks() const;
    QStringList betterTasks() const;
    // Of the baseline's mean. Unknown if that is zero.
    std::optional<double> relativeChange() const;
};

// One candidate against the baseline.
struct GateResult
{
    System baseline;
    System candidate;
    GateVerdict verdict = GateVerdict::Undecided;
    QList<CheckResult> checks;
    QString sentence;
    QString method;

    bool isInterim() const;
};

// For each of the study's runs but the baseline, by the selection's gate.
Result<QList<GateResult>> gateResultsOf(const Study &study);

// "a drop of 5 points", "a rise of 20%"
QString marginText(const Study &study, const Margin &margin);
QString titleOf(GateVerdict verdict);

} // namespace dwb
