#pragma once

#include "analysis/stopping.h"
#include "store/experiments.h"
#include "store/workspace.h"

namespace dwb {

// The experiment's stopping rule, with its gate's baseline if it has one.
Result<StoppingRule> stoppingRuleOf(Database &database, const Experiment &experiment, const QList<Run> &runs);

// Keeps just those episodes of an experiment skipped that no open comparison needs. A comparison can open
// again, as after a new verdict, and its episodes are then planned again. The caller does the locking.
class EarlyStop
{
public:
    EarlyStop(Workspace &workspace, qint64 experimentId)
        : m_workspace(workspace), m_experimentId(experimentId)
    {
    }

    // These three say whether other runs are skipped than before.

    // Reads the definition and all episodes.
    Result<bool> reviewAll(Database &database);
    // After an episode of this run has come to rest.
    Result<bool> reviewRun(Database &database, qint64 runId);
    Result<bool> skipOnly(const QSet<qint64> &runIds);

    QSet<qint64> skippedRuns() const { return m_skipped.value_or(QSet<qint64>()); }

private:
    Workspace &m_workspace;
    qint64 m_experimentId;
    std::optional<StoppingRule> m_rule;
    bool m_hasGate = false;
    std::optional<QSet<qint64>> m_skipped; // Unknown until it has been stored.
};

} // namespace dwb
