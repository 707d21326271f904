#include "analysis/gate.h"

#include "analysis/anytime.h"
#include "analysis/distributions.h"
#include "analysis/means.h"
#include "analysis/permutation.h"
#include "analysis/resampling.h"

namespace dwb {
namespace {

Result<Margin> relativeMargin(const QString &key, Margin::Kind kind, double percent,
                              const QStringList &scales)
{
    QStringList known = scales;
    for (const Measure &measure : std::as_const(measures()))
        known << measure.key;
    if (!known.contains(key))
        return badInput(Tr::tr("There is no measure \"%1\". The measures are: %2."), key, known.join(", "));
    if (!(percent >= 0) || !std::isfinite(percent) || (kind == Margin::Kind::Fall && percent >= 100))
        return badInput(Tr::tr("The margin of %1 must be a percentage from 0 up, and for a fall under 100."),
                        key);
    return Margin{measureNamed(key), kind, percent};
}

GateVerdict verdictIf(bool isWithin, bool isBeyond)
{
    if (isBeyond)
        return GateVerdict::Fail;
    return isWithin ? GateVerdict::Pass : GateVerdict::Undecided;
}

// What the gate has to go by.
struct Evidence
{
    const Side &baseline;
    const Side &candidate;
    QStringList tasks;
    qsizetype family = 1;

    bool wasWatched() const { return baseline.mayHaveBeenWatched() || candidate.mayHaveBeenWatched(); }
    bool isComplete() const
    {
        return std::max(baseline.progress, candidate.progress) == RunProgress::Complete;
    }
    // Of the test at the end. If the gate could look early, half of it has gone into that.
    double level() const
    {
        return wasWatched() ? significanceLevel / 2 / static_cast<double>(family) : significanceLevel;
    }
};

GateVerdict verdictOnRate(const Margin &margin, const Evidence &evidence)
{
    const double least = -margin.amount / 100;
    if (!evidence.wasWatched()) {
        const Difference change =
            comparePairs({evidence.candidate, evidence.baseline}, {{0, 1}}, margin.measure).first();
        const Estimate estimate = change.estimate.value_or(Estimate{0, -1, 1});
        return verdictIf(estimate.low > least, estimate.high < least);
    }

    const QList<double> changes = differencesOn(evidence.tasks, evidence.candidate, evidence.baseline);
    const Lean lean = anytimeLean(changes, least, evidence.family);
    if (lean != Lean::Neither || !evidence.isComplete())
        return verdictIf(lean == Lean::Above, lean == Lean::Below);
    const auto [centre, error] = paddedMeanOf(changes, 1);
    const double reach = normalQuantile(1 - evidence.level() / 2) * error;
    return verdictIf(centre - reach > least, centre + reach < least);
}

// How far the candidate goes beyond the margin on each task. It is negative where it keeps within.
QList<double> excessesOf(const Margin &margin, const Evidence &evidence)
{
    const double sign = margin.kind == Margin::Kind::Rise ? 1 : -1;
    const double factor = 1 + sign * margin.amount / 100;
    QList<double> excesses;
    for (const QString &task : evidence.tasks)
        excesses << sign * (evidence.candidate.means[task] - factor * evidence.baseline.means[task]);
    return excesses;
}

GateVerdict verdictOnMean(const Margin &margin, const Evidence &evidence)
{
    const QList<double> excesses = excessesOf(margin, evidence);
    // The tests go by signs and sizes. The verdict is about the mean, so it must not contradict that.
    const double mean = meanOf(excesses);
    if (evidence.wasWatched()) {
        const Lean lean = anytimeLean(scaledToLargestSoFar(excesses), 0, evidence.family);
        const GateVerdict early = verdictIf(lean == Lean::Below && mean < 0, lean == Lean::Above && mean > 0);
        if (early != GateVerdict::Undecided || !evidence.isComplete())
            return early;
    }

    // Where both have zero, a task has no sign. If no task goes beyond the margin, they all count as within.
    const double chanceOfAllWithin = std::pow(0.5, excesses.size() - 1);
    if (std::ranges::max(excesses) < 1e-9 && chanceOfAllWithin < evidence.level())
        return GateVerdict::Pass;
    const bool isShown = signFlipP(excesses) < evidence.level();
    return verdictIf(isShown && mean < 0, isShown && mean > 0);
}

// The tasks whose value is unknown may be just those that go beyond the margin.
bool isTooOftenUnknown(const Evidence &evidence)
{
    constexpr double mostUnknown = 0.05;
    const Side &candidate = evidence.candidate;
    const QSet<QString> unknown = ((candidate.unknown + candidate.failed) & evidence.baseline.tasks)
                                  + (evidence.baseline.unknown & candidate.tasks);
    return ratio(unknown.size(), unknown.size() + evidence.tasks.size()) > mostUnknown;
}

} // namespace

Result<QList<Margin>> marginsOf(const Gate &gate, const QStringList &scales)
{
    QList<Margin> margins;
    if (const std::optional<double> drop = gate.dropOrUsual()) {
        if (!(*drop >= 0) || *drop >= 100)
            return badInput(Tr::tr("The margin of the resolve rate must be from 0 to under 100 points."));
        margins.append({measureNamed("resolved"), Margin::Kind::Drop, *drop});
    }
    for (const auto &[key, percent] : gate.maxRise.asKeyValueRange())
        margins << DWB_TRY(relativeMargin(key, Margin::Kind::Rise, percent, scales));
    for (const auto &[key, percent] : gate.maxFall.asKeyValueRange())
        margins << DWB_TRY(relativeMargin(key, Margin::Kind::Fall, percent, scales));
    return margins;
}

GateVerdict verdictOn(const Margin &margin, const Side &baseline, const Side &candidate, qsizetype family)
{
    const Evidence evidence{baseline, candidate, comparedTasks(candidate, baseline), family};
    if (evidence.tasks.isEmpty())
        return GateVerdict::Undecided;
    const GateVerdict verdict =
        margin.kind == Margin::Kind::Drop ? verdictOnRate(margin, evidence) : verdictOnMean(margin, evidence);
    return verdict == GateVerdict::Pass && isTooOftenUnknown(evidence) ? GateVerdict::Undecided : verdict;
}

QList<GateCheck> checkGate(const QList<Margin> &margins, const GatedRun &baseline, const GatedRun &candidate)
{
    const QList<Episode> all = baseline.episodes + candidate.episodes;
    QList<GateCheck> checks;
    for (Margin margin : margins) {
        margin.measure = countedAlike(margin.measure, all);
        GateCheck check{.margin = margin,
                        .candidate = sideOf({candidate.run}, candidate.episodes, margin.measure),
                        .baseline = sideOf({baseline.run}, baseline.episodes, margin.measure),
                        .isPartlyUnknown =
                            margin.measure.knownPart && meanOf(margin.measure, all).partlyKnown > 0};
        check.verdict = verdictOn(margin, check.baseline, check.candidate, margins.size());
        checks << check;
    }
    return checks;
}

GateVerdict gateVerdictOf(const QList<GateCheck> &checks)
{
    GateVerdict worst = GateVerdict::Pass;
    for (const GateCheck &check : checks)
        worst = std::max(worst, check.verdict);
    return worst;
}

} // namespace dwb
