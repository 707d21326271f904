#pragma once

#include "analysis/rates.h"

namespace dwb {

struct RunSummary
{
    int planned = 0;
    int started = 0;
    int active = 0;
    int errors = 0;
    Rate rate;
    Spend agentSpend;
    Spend userSpend;

    bool operator==(const RunSummary &) const = default;
};

RunSummary summarize(const QList<Episode> &episodes);

} // namespace dwb
