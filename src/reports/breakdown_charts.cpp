#include "reports/breakdown_charts.h"

#include "reading/wording.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

Report finishedBreakdown(Report report, const Breakdown &breakdown)
{
    if (breakdown.unknown > 0)
        report.caption << Tr::tr("Left out: %n episode(s) without the data that the query asks about.",
                                 nullptr, breakdown.unknown);
    if (!breakdown.scanId.isEmpty())
        report.caption << Tr::tr("The groups are the uncorrected answers of the scan %1, so a gap between "
                                 "them is a correlation.")
                              .arg(breakdown.scanId);
    if (report.chart.panels.first().marks.isEmpty())
        return {.caption = {Tr::tr("None of these episodes has a rate yet.")}};
    report.warnings = breakdown.doubts;
    report.caption << breakdown.doubts;
    report.chart.marksInRow = static_cast<int>(report.chart.series.size());
    fitAxis(report.chart, &Panel::x);
    return report;
}

void addPortion(Report &report, const QString &label, const Portion &portion, qsizetype row, qsizetype series)
{
    const Rate &rate = portion.rate;
    const QString name = report.chart.series[series].label;
    report.data << datumOf({label}, series == 0 ? "matching" : "rest", rate.estimate, rate.graded);
    if (!rate.estimate)
        return;
    const QString heading = name.isEmpty() ? label : withArgs("%1, %2", label, withinSentence(name));
    const QString count = withArgs(Tr::tr("%1 of %2 resolved"), rate.resolved, rate.graded);
    const bool isAlone = report.chart.series.size() == 1;
    report.chart.panels.first().marks.append(
        {.series = series,
         .x = *rate.estimate,
         .y = isAlone ? exactly(static_cast<double>(row)) : slotIn(row, series, 2),
         .description = withArgs("%1\n%2\n%3", heading, count, describe(rate)),
         .episodeIds = portion.episodeIds});
}

} // namespace

Report breakdownRateChart(const Breakdown &breakdown)
{
    Report report{.caption = {Tr::tr("Resolve rates with 95% intervals.")}};
    report.chart.series.append({breakdown.hasRest ? Tr::tr("Matching") : QString(), {colours::blue}});
    if (breakdown.hasRest) {
        report.chart.series.append({Tr::tr("The rest"), {colours::grey, 1}});
        report.caption << Tr::tr(
            "The two may be of different tasks, so a gap between them need not be an effect.");
    }
    report.chart.panels.append({.x = rateAxis(), .y = rowAxis(Tr::tr("Graded"))});
    for (const Subgroup &subgroup : breakdown.subgroups) {
        QString graded = QString::number(subgroup.matching.rate.graded);
        if (breakdown.hasRest)
            graded += withArgs(" / %1", subgroup.rest.rate.graded);
        const qsizetype row = addRow(report.chart.panels.first(), {subgroup.label, graded});
        addPortion(report, subgroup.label, subgroup.matching, row, 0);
        if (breakdown.hasRest)
            addPortion(report, subgroup.label, subgroup.rest, row, 1);
    }
    return finishedBreakdown(report, breakdown);
}

Report breakdownShareChart(const Breakdown &breakdown)
{
    Report report{.caption = {Tr::tr("The share of episodes that match the query.")}};
    report.chart.series.append({{}, {colours::blue}});
    Panel panel{.x = {Tr::tr("Episodes that match (%)"), Scale::Share}, .y = rowAxis(Tr::tr("Episodes"))};
    for (const Subgroup &subgroup : breakdown.subgroups) {
        const int all = subgroup.matching.size() + subgroup.rest.size();
        const QString count = withArgs(Tr::tr("%1 of %2"), subgroup.matching.size(), all);
        const qsizetype row = addRow(panel, {subgroup.label, count});
        report.data.append({.run = subgroup.label, .group = "matching", .value = subgroup.share(), .n = all});
        panel.marks.append({.x = exactly(subgroup.share().value_or(0)),
                            .y = exactly(static_cast<double>(row)),
                            .description = subgroup.label + '\n' + count,
                            .episodeIds = subgroup.matching.episodeIds});
    }
    report.chart.panels << panel;
    return finishedBreakdown(report, breakdown);
}

} // namespace dwb
