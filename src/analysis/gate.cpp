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

// Tango's score of a mean of paired differences. It takes their spread to be what it would be if that mean
// were true, so a few tasks on which nothing has changed do not pass for proof.
double scoreAgainst(double mean, const QList<double> &changes)
{
    double gained = 0;
    double lost = 0;
    for (const double change : changes)
        (change > 0 ? gained : lost) += std::abs(change);
    const auto tasks = static_cast<double>(changes.size());
    const double linear = (2 * tasks - gained + lost) * mean - gained - lost;
    const double constant = -lost * mean * (1 - mean);
    const double lossShare =
        (std::sqrt(std::max(0.0, linear * linear - 8 * tasks * constant)) - linear) / (4 * tasks);
    const double variance = tasks * (2 * lossShare + mean * (1 - mean));
    return variance > 0 ? (gained - lost - tasks * mean) / std::sqrt(variance) : 0;
}

GateVerdict verdictOnRate(const Margin &margin, const Evidence &evidence)
{
    const double least = -margin.amount / 100;
    const QList<double> changes = differencesOn(evidence.tasks, evidence.candidate, evidence.baseline);
    if (evidence.wasWatched()) {
        const Lean lean = anytimeLean(changes, least, evidence.family);
        if (lean != Lean::Neither || !evidence.isComplete())
            return verdictIf(lean == Lean::Above, lean == Lean::Below);
    }

    // The interval is printed beside the verdict, and must not contradict it.
    const Difference change = comparePair(evidence.candidate, evidence.baseline, margin.measure);
    const Estimate estimate = change.estimate.value_or(Estimate{0, -1, 1});
    const bool isShown = std::abs(scoreAgainst(least, changes)) > normalQuantile(1 - evidence.level() / 2);
    return verdictIf(isShown && estimate.low > least, isShown && estimate.high < least);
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

GateVerdict verdictOn(const GateCheck &check, qsizetype family)
{
    const Evidence evidence{check.baseline, check.candidate, comparedTasks(check.candidate, check.baseline),
                            family};
    if (evidence.tasks.isEmpty())
        return GateVerdict::Undecided;
    const Margin &margin = check.margin;
    const GateVerdict verdict =
        margin.kind == Margin::Kind::Drop ? verdictOnRate(margin, evidence) : verdictOnMean(margin, evidence);
    return verdict == GateVerdict::Pass && check.lacksTooMany() ? GateVerdict::Undecided : verdict;
}

// An experiment names the tasks that it is to run. A file that lacks some may be from a run that broke off.
QSet<QString> lackingTasksOf(const GateCheck &check, const Run &candidateRun)
{
    const Side &baseline = check.baseline;
    const Side &candidate = check.candidate;
    if (candidateRun.isImported)
        return (baseline.tasks - QSet<QString>(candidate.means.keyBegin(), candidate.means.keyEnd())
                - candidate.awaited)
               + (baseline.unknown & candidate.tasks);
    return ((candidate.unknown + candidate.failed) & baseline.tasks) + (baseline.unknown & candidate.tasks);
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

bool GateCheck::lacksTooMany() const
{
    constexpr double mostLacking = 0.05;
    return ratio(lackingTasks, lackingTasks + comparedTasks(candidate, baseline).size()) > mostLacking;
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
        check.lackingTasks = lackingTasksOf(check, candidate.run).size();
        check.verdict = verdictOn(check, margins.size());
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
