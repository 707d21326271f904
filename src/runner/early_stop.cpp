#include "runner/early_stop.h"

#include "store/episodes.h"

namespace dwb {

Result<StoppingRule> stoppingRuleOf(Database &database, const Experiment &experiment, const QList<Run> &runs)
{
    if (!experiment.gate)
        return StoppingRule::of(experiment, runs);
    const std::optional<Run> baseline = DWB_TRY(findRunNamed(database, experiment.gate->baseline));
    if (!baseline)
        return badInput(Tr::tr("The gate's baseline \"%1\" is no run of this workspace."),
                        experiment.gate->baseline);
    const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, baseline->id));
    return StoppingRule::of(experiment, runs, {*baseline, episodes});
}

Result<bool> EarlyStop::reviewAll(Database &database)
{
    const Experiment experiment = DWB_TRY(loadDefinition(database, m_experimentId));
    m_rule.reset();
    if (experiment.stop == Stop::Never)
        return skipOnly({});

    const QList<Run> runs = DWB_TRY(listRuns(database, m_experimentId));
    StoppingRule rule = DWB_TRY(stoppingRuleOf(database, experiment, runs));
    for (const Run &run : runs)
        rule.update(run.id, DWB_TRY(listEpisodesOfRun(database, run.id)));
    m_rule = rule;
    m_hasGate = experiment.gate.has_value();
    return skipOnly(rule.unneededRuns());
}

Result<bool> EarlyStop::reviewRun(Database &database, qint64 runId)
{
    if (!m_rule)
        return false;
    // A gate's baseline may be running too.
    if (m_hasGate)
        return reviewAll(database);
    StoppingRule &rule = *m_rule;
    rule.update(runId, DWB_TRY(listEpisodesOfRun(database, runId)));
    return skipOnly(rule.unneededRuns());
}

Result<bool> EarlyStop::skipOnly(const QSet<qint64> &runIds)
{
    if (m_skipped == runIds)
        return false;
    DWB_TRY(m_workspace.write(
        [&](Database &database) { return skipOnlyRuns(database, m_experimentId, runIds); }));
    m_skipped = runIds;
    return true;
}

} // namespace dwb
