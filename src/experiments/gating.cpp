#include "experiments/gating.h"

#include "analysis/gate.h"
#include "experiments/planning.h"
#include "runner/planner.h"
#include "store/episodes.h"

namespace dwb {
namespace {

Result<void> checkComparable(Database &database, Plan &plan, const Gate &gate)
{
    const Run baseline = DWB_TRY(findRunNamed(database, gate.baseline)).value_or(Run());
    if (baseline.experimentName == plan.experiment.name)
        return badInput(
            Tr::tr("The baseline is a run of this very experiment. Give the candidate another name."));
    const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, baseline.id));
    const Run candidate = withoutCalibration(plan.runs, 1).first();
    QStringList unpriced = agentModelsOf(candidate, plan.experiment);
    unpriced.removeIf(
        [&](const QString &name) { return plan.experiment.endpoints.value(name).prices.has_value(); });

    for (const Margin &margin : DWB_TRY(marginsOf(gate, scalesIn(episodes)))) {
        const Measure &measure = margin.measure;
        const Side side = sideOf({baseline}, episodes, measure);
        const auto isLacking = [&](const Task &task) {
            return !side.means.contains(task.id) && !side.awaited.contains(task.id);
        };
        const auto lacking = static_cast<int>(std::ranges::count_if(plan.tasks, isLacking));
        if (lacking == plan.tasks.size())
            return badInput(Tr::tr("The baseline has no value of %1 on any of these tasks."), measure.key);
        if (measure.key == "cost_usd" && !unpriced.isEmpty())
            return badInput(Tr::tr("\"%1\" has no prices, so its cost cannot be compared."),
                            unpriced.first());
        if (measure.kind == Measure::Kind::Scale && plan.experiment.judge.model.isEmpty())
            return badInput(Tr::tr("A margin of %1 needs a [judge]."), measure.key);
        if (lacking > 0)
            plan.warnings << Tr::tr("The baseline has no value of %1 on %n of these task(s).", nullptr,
                                    lacking)
                                 .arg(measure.key);
    }
    return {};
}

} // namespace

Result<Plan> planGatedRun(const Workspace &workspace, Experiment experiment, Gate gate)
{
    if (experiment.gate && gate == Gate{gate.baseline}) {
        const QString baseline = gate.baseline;
        gate = *experiment.gate;
        gate.baseline = baseline;
    }
    experiment.gate = gate;
    experiment.stop = Stop::WhenDecided;
    Plan plan = DWB_TRY(planExperiment(workspace, experiment));
    DWB_TRY(checkComparable(*DWB_TRY(workspace.reader()), plan, gate));
    return plan;
}

} // namespace dwb
