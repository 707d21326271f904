#include "reports/charting/parts.h"
#include "reports/charting/scatter.h"
#include "reports/charting/series_and_rows.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

void addDistribution(Report &report, const Study &study, const System &system, const Measure &measure,
                     qsizetype row)
{
    const ValuesByTask values = meanOf(measure, system.episodes).values;
    const std::optional<Estimate> mean = values.mean();
    report.data << datumOf(system, measure.keyOfMean(), mean, values.count(), Quantity::Number);
    if (!mean)
        return;
    Panel &panel = report.chart.panels.last();
    // Print has no room for the interval, which the data have.
    panel.y.categories[row].note = study.isForWindow ? estimateText(study, *mean, Quantity::Number)
                                                     : valueText(study, mean->value, Quantity::Number);
    const QList<Episode> scored = episodesWhere(coveredByRate(system.episodes), measure.compute);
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
        report.data << datumOf(system, withArgs("%1 %2", measure.keyOfMean(), score), exactly(share),
                               values.count());
        if (!ids.isEmpty())
            stackInRow(
                panel, row, share,
                {.series = score - lowestScore,
                 .label = numberText(study, 100 * share, 0),
                 .description = withArgs(Tr::tr("%1, %2 %3\n%4 of %5 dialogues"), system.labelWithPart(),
                                         measure.title(), score, ids.size(), values.count()),
                 .episodeIds = ids,
                 .datum = report.data.size() - 1});
    }
}

// Over all scales. Absent if it has no score.
std::optional<double> meanScoreOf(const System &system, const QList<Measure> &scales)
{
    ValuesByTask means;
    for (const Measure &scale : scales) {
        if (const std::optional<double> mean = meanOf(scale, system.episodes).values.average())
            means.add(scale.key, *mean);
    }
    return means.average();
}

} // namespace

Report qualityChart(const Study &study)
{
    Report report{.caption = {Tr::tr("How each system's dialogues were scored for %1, from 1 (worst) to 3.")
                                  .arg(scalesPhrase(study)),
                              scoreSentence(study, scoredCounts(study), study.isForWindow)}};
    for (int score = lowestScore; const quint32 colour : {0xdbe9f6U, 0x74b2d8U, 0x10508fU})
        report.chart.series.append({Tr::tr("Score %1").arg(score++), {colour}, Form::Box});
    report.chart.narrowestPanel = 3.5;

    const QList<Measure> scales = scalesOf(study);
    const auto scoreOf = [&](const System &system) { return meanScoreOf(system, scales); };
    const QList<System> systems = splitByTasks(study);
    Panel blank{.x = {Tr::tr("Dialogues (%)"), Scale::Share}, .y = rowAxis(Tr::tr("Mean"))};
    const QList<qsizetype> rows = addSystemRows(blank, study, systems, scoreOf);
    for (const Measure &measure : scales) {
        blank.heading = measure.title();
        report.chart.panels << blank;
        for (qsizetype index = 0; index < systems.size(); ++index)
            addDistribution(report, study, systems[index], measure, rows[index]);
    }
    noteUnscored(report, study.systems);
    return report;
}

Report qualityRateChart(const Study &study)
{
    Report report{
        .caption = {Tr::tr("Resolve rate against mean %1.").arg(scalesPhrase(study)),
                    Tr::tr("ρ is Spearman's correlation, from three systems up, with a permutation p."),
                    scoreSentence(study, scoredCounts(study)), intervalSentence(study)}};
    QList<ScatterAxis> axes;
    for (const Measure &measure : scalesOf(study))
        axes.append({{measure.title(), Scale::Number, lowestScore, highestScore}, measure});
    addScatter(report, study, axes, Correlating::InEachPanel);
    noteUnscored(report, study.systems);
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
