#pragma once

#include "analysis/rates.h"

namespace dwb {

struct RunSummary
{
    int planned = 0;
    int started = 0;
    int active = 0;
    int errors = 0;
    int skipped = 0;
    int awaitingRegrading = 0;
    int awaitingScoring = 0;
    int scored = 0; // Their judge is through with them.
    int missingScores = 0;
    int done = 0; // They need no more work.
    Rate rate;
    QMap<QString, double> meanScores; // By scale, for those that any episode has.
    Spend agentSpend;
    Spend userSpend;
    Spend judgeSpend;

    Spend totalSpend() const { return (Spend(agentSpend) += userSpend) += judgeSpend; }
    // All but the estimate and the mean scores, which mean nothing across runs.
    void addCounts(const RunSummary &other);
    bool operator==(const RunSummary &) const = default;
};

RunSummary summarize(const QList<Episode> &episodes);

} // namespace dwb
