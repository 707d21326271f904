#include "reports/comparing/corrections.h"

#include "analysis/means.h"
#include "analysis/resampling.h"
#include "reports/comparing/phrases.h"
#include "scans/record.h"

namespace dwb {
namespace {

// The mean over all who have labelled it.
std::optional<double> peoplesValueOf(const Study &study, const Episode &episode, const Measure &measure)
{
    QList<double> values;
    for (const Episode &reading : study.labels.readings.value(episode.id)) {
        if (const std::optional<double> value = measure.compute(reading))
            values << *value;
    }
    return values.isEmpty() ? std::nullopt : std::optional(meanOf(values));
}

// People are never shown an agent that did not speak, or an episode without the turns that a scan asks about.
bool couldBeDrawn(const Episode &episode, const Measure &measure)
{
    if (!measure.scan.isEmpty())
        return episode.scans.value(measure.scan).items > 0;
    return episode.measures && episode.measures->questionsByTurn.size() + episode.measures->closings > 0;
}

struct RunValues
{
    QList<double> drawable;
    QList<double> others; // They enter as they are.
    QList<LabelledValue> sample;
};

QMap<qint64, RunValues> valuesByRun(const Study &study, const System &system, const Measure &measure)
{
    // Answers may be missing more often where they would have been yes. Any fixed value in their place lets
    // the labels speak for those episodes too.
    const std::optional<double> standIn = meanOf(measure, system.episodes).values.average();
    QMap<qint64, RunValues> runs;
    for (const Episode &episode : coveredByRate(system.episodes)) {
        std::optional<double> value = measure.compute(episode);
        if (!value && !measure.scan.isEmpty() && couldBeDrawn(episode, measure))
            value = standIn;
        if (!value)
            continue;
        RunValues &run = runs[episode.runId];
        if (!couldBeDrawn(episode, measure)) {
            run.others << *value;
            continue;
        }
        run.drawable << *value;
        if (const std::optional<double> label = peoplesValueOf(study, episode, measure))
            run.sample.append({*label, *value});
    }
    return runs;
}

std::optional<CorrectedMean> correctedRun(const RunValues &run, const Measure &measure)
{
    std::optional<CorrectedMean> corrected = correctedMean(run.drawable, run.sample, measure.range() ? 1 : 0);
    if (!corrected)
        return std::nullopt;
    const auto drawable = static_cast<double>(run.drawable.size());
    const double all = drawable + static_cast<double>(run.others.size());
    Estimate &estimate = corrected->estimate;
    for (double *number : {&estimate.value, &estimate.low, &estimate.high})
        *number = (*number * drawable + sumOf(run.others)) / all;
    return corrected;
}

Estimate withinRangeOf(const Measure &measure, Estimate estimate)
{
    const std::optional<double> range = measure.range();
    if (!range)
        return estimate;
    const double least = measure.kind == Measure::Kind::Scale ? lowestScore : 0;
    for (double *number : {&estimate.value, &estimate.low, &estimate.high})
        *number = std::clamp(*number, least, least + *range);
    return estimate;
}

} // namespace

bool canBeCorrected(const Measure &measure)
{
    return measure.kind == Measure::Kind::Scale || !measure.scan.isEmpty();
}

LabelCheck labelCheckOf(const Study &study, const QList<Episode> &episodes, const Measure &measure)
{
    LabelCheck check;
    if (study.labels.readings.isEmpty())
        return check;
    for (const Episode &episode : coveredByRate(episodes)) {
        const std::optional<double> value = measure.compute(episode);
        const std::optional<double> label = peoplesValueOf(study, episode, measure);
        check.labelled += value && label ? 1 : 0;
        check.agreeing += value && value == label ? 1 : 0;
    }
    return check;
}

std::optional<CorrectedMean> correctedMeanOf(const Study &study, const System &system, const Measure &measure)
{
    if (isScannedInPart(system, measure))
        return std::nullopt;
    const QMap<qint64, RunValues> runs = valuesByRun(study, system, measure);
    if (runs.isEmpty())
        return std::nullopt;
    // The runs' samples are of the same tasks, so their errors are not taken to cancel out.
    const double share = 1.0 / static_cast<double>(runs.size());
    CorrectedMean pooled;
    for (const RunValues &run : runs) {
        const std::optional<CorrectedMean> corrected = correctedRun(run, measure);
        if (!corrected)
            return std::nullopt;
        pooled.estimate.value += share * corrected->estimate.value;
        pooled.estimate.low += share * corrected->estimate.low;
        pooled.estimate.high += share * corrected->estimate.high;
        pooled.weight += share * corrected->weight;
        pooled.labels += corrected->labels;
        pooled.labelsToHalve += corrected->labelsToHalve;
    }
    pooled.estimate = withinRangeOf(measure, pooled.estimate);
    return pooled;
}

bool isScannedInPart(const System &system, const Measure &measure)
{
    const auto isUnscanned = [&](const Episode &episode) {
        return isScannable(episode) && !episode.scans.contains(measure.scan);
    };
    return !measure.scan.isEmpty() && std::ranges::any_of(coveredByRate(system.episodes), isUnscanned);
}

QString correctionSentence(const Study &study, const Measure &measure)
{
    QList<int> counts;
    for (const System &system : study.systems) {
        if (const std::optional<CorrectedMean> corrected = correctedMeanOf(study, system, measure))
            counts << corrected->labels;
    }
    return Tr::tr("Each value is corrected with people's labels on a random sample of %1 of its episodes "
                  "(prediction-powered inference). The 95% intervals include the model's error, and are for "
                  "these episodes, not for other tasks.")
        .arg(rangeText(counts));
}

} // namespace dwb
