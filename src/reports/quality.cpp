#include "reports/parts.h"

namespace dwb {
namespace {

void addDistribution(Report &report, const Study &study, const System &system, const Measure &measure)
{
    Panel &panel = report.chart.panels.first();
    const ValuesByTask values = meanOf(measure, system.episodes).values;
    const std::optional<Estimate> mean = values.mean();
    report.data << datumOf(system.name, measure.keyOfMean(), mean, values.count(), Quantity::Number);
    if (!mean)
        return;
    const auto row =
        static_cast<double>(addRow(panel, {system.label, estimateText(study, *mean, Quantity::Number)}));
    const QList<Episode> scored = episodesWhere(coveredByRate(system.episodes), measure.compute);
    double start = 0;
    for (int score = lowestScore; score <= highestScore; ++score) {
        const auto hasScore = [&](const Episode &episode) {
            return std::clamp(qRound(measure.compute(episode).value_or(0)), lowestScore, highestScore)
                   == score;
        };
        const QList<qint64> ids = idsWhere(scored, hasScore);
        // Weighed as the mean is, so that the shares give it.
        const double share =
            valuesOf(scored, [&](const Episode &episode) { return std::optional(hasScore(episode)); })
                .average()
                .value_or(0);
        report.data.append(
            {system.name, withArgs("%1 %2", measure.keyOfMean(), score), share, {}, values.count()});
        if (!ids.isEmpty())
            panel.marks.append({score - lowestScore,
                                {start + share / 2, start, start + share},
                                {row, row - 0.43, row + 0.43},
                                percentText(study, share),
                                withArgs(Tr::tr("%1, %2 %3\n%4 of %5 dialogues"), system.label,
                                         measure.title(), score, ids.size(), values.count()),
                                ids});
        start += share;
    }
}

} // namespace

Report qualityChart(const Study &study)
{
    Report report{.caption = {Tr::tr("How each system's dialogues were scored for %1, from 1 (worst) to 3.")
                                  .arg(scalesPhrase(study)),
                              scoreSentence(study, scoredCounts(study))}};
    for (int score = lowestScore; const quint32 colour : {0xdbe9f6U, 0x74b2d8U, 0x10508fU})
        report.chart.series.append({Tr::tr("Score %1").arg(score++), {colour}, Form::Box});
    report.chart.panels.append({.x = {Tr::tr("Dialogues (%)"), Scale::Share}, .y = rowAxis(Tr::tr("Mean"))});
    for (const Measure &measure : scalesOf(study)) {
        if (valuesOf(study.episodes(), measure.counted()).count() > 0)
            addRow(report.chart.panels.first(), {.label = measure.title(), .isHeading = true});
        for (const System &system : study.systems)
            addDistribution(report, study, system, measure);
    }
    noteUnscored(report, study.systems);
    return report;
}

Report qualityRateChart(const Study &study)
{
    Report report{.chart = {seriesOf(study, Form::Point)},
                  .caption = {Tr::tr("Resolve rate against mean %1. ρ is Spearman's correlation, from three "
                                     "systems up, with a permutation p.")
                                  .arg(scalesPhrase(study)),
                              scoreSentence(study, scoredCounts(study)), intervalSentence(study)}};
    for (const Measure &measure : scalesOf(study)) {
        const Scatter scatter{{measure.title(), Scale::Number, lowestScore, highestScore}, measure};
        addCorrelation(report, study, addScatter(report, study, scatter), scatter);
    }
    report.chart.narrowestPanel = 11;
    fitAxis(report.chart, &Panel::y);
    noteUnscored(report, study.systems);
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
