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
    qsizetype lackingTasks = 0;   // Those that should have been compared, and have no value.

    // They may be just the tasks that go beyond the margin, so the check then cannot pass.
    bool lacksTooMany() const;
};

// A check passes if the candidate is shown to keep within its margin, and fails if it is shown to go beyond
// it.
QList<GateCheck> checkGate(const QList<Margin> &margins, const GatedRun &baseline, const GatedRun &candidate);

// One failure fails the gate, and it passes only if every check does.
GateVerdict gateVerdictOf(const QList<GateCheck> &checks);

} // namespace dwb
