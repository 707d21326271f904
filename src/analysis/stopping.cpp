#include "analysis/stopping.h"

#include "analysis/anytime.h"

namespace dwb {
namespace {

Result<QList<Pair>> plannedPairs(const Experiment &experiment, const QList<Run> &runs)
{
    if (experiment.contrasts.isEmpty())
        return allPairs(runs.size());
    QList<QList<Run>> systems;
    for (const Run &run : runs)
        systems.append({run});
    QList<Pair> pairs;
    for (const Contrast &contrast : experiment.contrasts)
        pairs << DWB_TRY(at("contrasts", pairsOf(contrast, systems)));
    return pairs;
}

// A scale that no episode has yet may be one that the judge is about to give.
QStringList scalesNamedBy(const Gate &gate)
{
    return scalesAmong(gate.maxRise.keys() + gate.maxFall.keys());
}

} // namespace

Result<StoppingRule> StoppingRule::of(const Experiment &experiment, const QList<Run> &runs,
                                      const GatedRun &baseline)
{
    StoppingRule rule;
    rule.m_systems = withoutCalibration(runs, 1);
    rule.m_sides.resize(rule.m_systems.size());
    if (!experiment.gate) {
        for (const auto &[a, b] : DWB_TRY(plannedPairs(experiment, rule.m_systems)))
            rule.m_pairs[std::minmax(a, b)] = false;
        return rule;
    }

    if (rule.m_systems.size() != 1)
        return badInput(Tr::tr("A gate's candidate is one run, and this experiment has %1."),
                        rule.m_systems.size());
    rule.m_margins = DWB_TRY(marginsOf(*experiment.gate, scalesNamedBy(*experiment.gate)));
    rule.m_baseline = baseline;
    return rule;
}

void StoppingRule::update(qint64 runId, const QList<Episode> &episodes)
{
    const qsizetype changed = std::ranges::find(m_systems, runId, &Run::id) - m_systems.begin();
    if (changed == m_systems.size())
        return;
    if (!m_margins.isEmpty()) {
        const QList<GateCheck> checks = checkGate(m_margins, m_baseline, {m_systems[changed], episodes});
        m_hasVerdict = gateVerdictOf(checks) != GateVerdict::Undecided;
        return;
    }

    m_sides[changed] = sideOf({m_systems[changed]}, episodes, measureNamed("resolved"));
    for (const Pair &pair : m_pairs.keys()) {
        if (pair.first != changed && pair.second != changed)
            continue;
        const Side &a = m_sides[pair.first];
        const Side &b = m_sides[pair.second];
        m_pairs[pair] = tasksToDecision(differencesOn(comparedTasks(a, b), a, b), m_pairs.size()).has_value();
    }
}

QSet<qint64> StoppingRule::unneededRuns() const
{
    if (m_hasVerdict)
        return {m_systems.first().id};
    QSet<qint64> compared;
    QSet<qint64> needed;
    for (const auto &[pair, isDecided] : m_pairs.asKeyValueRange()) {
        const QSet<qint64> both{m_systems[pair.first].id, m_systems[pair.second].id};
        compared += both;
        if (!isDecided)
            needed += both;
    }
    return compared - needed;
}

} // namespace dwb
