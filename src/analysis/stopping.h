#pragma once

#include "analysis/gate.h"

namespace dwb {

// Says which runs of an experiment no open comparison needs. It goes by the episodes alone, so it says the
// same after a pause, in another program, and whatever order they have finished in.
class StoppingRule
{
public:
    // The comparisons are the experiment's gate, or else its contrasts, or else all pairs of its systems.
    // A gate needs its baseline.
    static Result<StoppingRule> of(const Experiment &experiment, const QList<Run> &runs,
                                   const GatedRun &baseline = {});

    bool comparesNothing() const { return m_pairs.isEmpty() && m_margins.isEmpty(); }

    // All of one run's episodes, as they are now.
    void update(qint64 runId, const QList<Episode> &episodes);

    // The ids of those whose comparisons are all decided. A run that is in none is never among them.
    QSet<qint64> unneededRuns() const;

private:
    QList<Run> m_systems;
    QList<Side> m_sides;
    QMap<Pair, bool> m_pairs; // Whether each is decided.

    QList<Margin> m_margins;
    GatedRun m_baseline;
    bool m_hasVerdict = false;
};

} // namespace dwb
