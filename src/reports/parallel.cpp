#include "analysis/score_summary.h"
#include "reading/factor_names.h"
#include "reports/charting/arms.h"
#include "reports/charting/parts.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

constexpr QLatin1String qualityArm("quality");
constexpr double lowestQuality = 2 * lowestScore;
constexpr double highestQuality = 2 * highestScore;

// A round rate above all cells, at which the scale of quality ends too.
double topOf(const QList<ChartCell> &cells)
{
    double top = 0.1;
    for (const ChartCell &cell : cells)
        top = std::max(top, std::ceil(10 * cell.estimate.high) / 10);
    return top;
}

std::optional<ChartCell> qualityCell(Report &report, const Study &study, const System &system, double top)
{
    const ValuesByTask values = valuesOf(coveredByRate(system.episodes), qualityOf);
    const std::optional<Estimate> quality = values.mean();
    report.data << datumOf(system, qualityArm, quality, values.count(), Quantity::Number);
    if (!quality)
        return std::nullopt;
    const auto height = [top](double value) {
        return (value - lowestQuality) / (highestQuality - lowestQuality) * top;
    };
    return ChartCell{
        withLevel(system, armFactor, qualityArm),
        {height(quality->value), height(quality->low), height(quality->high)},
        values.count(),
        {.description = withArgs(Tr::tr("%1\nDialogue quality: %2, n = %3"), system.label,
                                 estimateText(study, *quality, Quantity::Number), values.count()),
         .episodeIds = idsWhere(system.episodes, qualityOf),
         .datum = report.data.size() - 1}};
}

} // namespace

Report parallelChart(const Study &study)
{
    Report report{
        .caption = {Tr::tr("Each line is a system: its resolve rate with the full issue, and in dialogue.")}};
    // If each line has a colour of its own, the first place is left empty for their names.
    const bool withTags =
        study.systems.size() <= Style::colourCount && varyingFactors(study.leadingRuns()).size() < 2;
    OwnFactor axes{armFactor, Role::X, QList<Level>(withTags ? 1 : 0)};
    const QList<Arm> arms{armOf(study, Condition::FullIssue), armOf(study, Condition::Dialogue)};
    for (const Arm &arm : arms)
        axes.levels.append({nameOf(arm.condition), arm.title});
    QList<ChartCell> cells;
    for (const ConditionSet &conditionSet : study.conditionSets) {
        for (const Arm &arm : arms) {
            if (const std::optional<ChartCell> cell = rateCell(report, study, conditionSet, arm))
                cells << *cell;
        }
    }
    const double top = topOf(cells);
    QList<int> scored;
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (const std::optional<ChartCell> cell = qualityCell(report, study, conditionSet.dialogue, top)) {
            cells << *cell;
            scored << cell->n;
        }
    }
    report.caption << baselineSentences(study) << intervalSentence(study);
    if (!scored.isEmpty()) {
        axes.levels.append({qualityArm, Tr::tr("Quality")});
        report.caption << Tr::tr("Dialogue quality, on the right-hand scale, is naturalness plus coherence.")
                       << scoreSentence(study, scored);
    }

    const Scheme scheme{.own = {axes}, .wishes = {{Role::Hue, factorsFrom({})}}, .rest = {Role::Shape}};
    addCells(report, study, cells,
             {.values = rateAxis(),
              .scheme = scheme,
              .marks = Marks::Lines,
              .spread = withTags ? 0.2 : 0.4,
              .withTags = withTags});
    for (Panel &panel : report.chart.panels) {
        for (qsizetype axis = withTags ? 1 : 0; axis < axes.levels.size(); ++axis)
            panel.lines.append({report.chart.series.size(),
                                {{static_cast<double>(axis), 0}, {static_cast<double>(axis), top}}});
        panel.y.high = top;
        panel.y.isFixed = true;
        if (!scored.isEmpty())
            panel.right = Axis{Tr::tr("Dialogue quality"), Scale::Number, lowestQuality, highestQuality};
    }
    report.chart.series.append({{}, {0xc8c8c8}, Form::Line});
    noteUngraded(report, study);
    noteBaseline(report, study, Condition::FullIssue);
    noteUnscored(report, study.systems);
    return report;
}

} // namespace dwb
