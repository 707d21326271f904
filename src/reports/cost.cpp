#include "analysis/correlation.h"
#include "reports/parts.h"

namespace dwb {

Report costChart(const Study &study)
{
    Report report{.chart = {seriesOf(study, Form::Point)}};
    const Measure::Value costOf = measureNamed("cost_usd").counted();
    Panel &panel =
        addScatter(report, study, {{Tr::tr("Agent's cost per episode (US$)")}, "cost_usd", costOf});
    if (!panel.marks.isEmpty())
        report.caption << intervalSentence(study)
                       << Tr::tr("Mean costs have 95% bootstrap intervals over tasks.")
                       << partialSentence(study, Tr::tr("Cost"), costOf);
    report.caption.prepend(Tr::tr("Resolve rate against the agent's mean cost per graded episode."));

    QList<QPointF> points;
    for (const Mark &mark : std::as_const(panel.marks))
        points.emplaceBack(mark.x.value, mark.y.value);
    addPublished(report, study, &PublishedSystem::usd, "cost_usd");
    if (points.size() > 1) {
        Line frontier{report.chart.series.size()};
        for (const qsizetype index : frontierOf(points)) {
            if (!frontier.points.isEmpty())
                frontier.points.emplaceBack(points[index].x(), frontier.points.last().y());
            frontier.points << points[index];
            report.data.append({study.systems[panel.marks[index].series].name,
                                "frontier",
                                points[index].y(),
                                {},
                                static_cast<int>(panel.marks[index].episodeIds.size())});
        }
        frontier.points.emplaceBack(std::ranges::max(points, {}, &QPointF::x).x(),
                                    frontier.points.last().y());
        panel.lines << frontier;
        report.chart.series.append({Tr::tr("Frontier"), {colours::grey}, Form::Dashes});
        report.caption.insert(
            1, Tr::tr("The frontier is the best rate that these runs reach at each cost or less."));
    }
    fitAxis(report.chart, &Panel::y, false);
    fitAxis(report.chart, &Panel::x, false);
    constexpr double widestLinearRatio = 12;
    if (panel.x.low > 0 && panel.x.high > widestLinearRatio * panel.x.low) {
        panel.x.scale = Scale::Logarithmic;
        panel.x.title = Tr::tr("Agent's cost per episode (US$, log scale)");
    } else {
        fitAxis(report.chart, &Panel::x);
    }
    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [](const System &system) {
            return system.outcomes().count() == 0
                   || valuesOf(system.episodes, measureNamed("cost_usd").counted()).count() > 0;
        },
        Tr::tr("No known cost, for want of prices or recorded usage: %1."), Remedy::SetPrices);
    return report;
}

} // namespace dwb
