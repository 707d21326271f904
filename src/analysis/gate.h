#pragma once

#include "analysis/pairing.h"
#include "core/gate.h"

namespace dwb {

enum class GateVerdict { Pass, Undecided, Fail };

template <>
struct Names<GateVerdict>
{
    static constexpr std::array all{"pass", "undecided", "fail"};
};

// One thing that a gate asks of the candidate.
struct Margin
{
    enum class Kind {
        Drop, // Of the rate, in points.
        Rise, // These two are in percent of the baseline's mean.
        Fall,
    };

    Measure measure;
    Kind kind = Kind::Drop;
    double amount = 0;
};

// Refuses a measure that is none of `scales` and not in the table, and a margin that could not be met.
Result<QList<Margin>> marginsOf(const Gate &gate, const QStringList &scales);

// Pass if the candidate is shown to keep within the margin, and Fail if it is shown to go beyond it. `family`
// is the number of the gate's margins.
GateVerdict verdictOn(const Margin &margin, const Side &baseline, const Side &candidate, qsizetype family);

struct GatedRun
{
    Run run;
    QList<Episode> episodes;
};

struct GateCheck
{
    Margin margin;
    GateVerdict verdict = GateVerdict::Undecided;
    Side candidate;
    Side baseline;
    bool isPartlyUnknown = false; // Some episodes enter with their known part.
};

QList<GateCheck> checkGate(const QList<Margin> &margins, const GatedRun &baseline, const GatedRun &candidate);

// One failure fails the gate, and it passes only if every check does.
GateVerdict gateVerdictOf(const QList<GateCheck> &checks);

} // namespace dwb
