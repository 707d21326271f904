#include "analysis/correlation.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/scatter.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// Such a system may be far dearer than it is drawn.
bool lacksWholeCosts(const System &system)
{
    return meanOf(measureNamed("cost_usd"), system.episodes).unknown > 0;
}

// It is of the series that comes next. Says whether there is one.
bool addFrontier(Report &report, Panel &panel, const QList<System> &systems)
{
    QList<qsizetype> places;
    QList<QPointF> points;
    for (qsizetype place = 0; place < systems.size(); ++place) {
        if (lacksWholeCosts(systems[place]))
            continue;
        places << place;
        points.emplaceBack(panel.marks[place].x.value, panel.marks[place].y.value);
    }
    if (points.size() < 2)
        return false;

    Line frontier{report.chart.series.size()};
    for (const qsizetype index : frontierOf(points)) {
        if (!frontier.points.isEmpty())
            frontier.points.emplaceBack(points[index].x(), frontier.points.last().y());
        frontier.points << points[index];
        const auto graded = static_cast<int>(panel.marks[places[index]].episodeIds.size());
        report.data << datumOf(systems[places[index]], "frontier", exactly(points[index].y()), graded);
    }
    frontier.points.emplaceBack(std::ranges::max(points, {}, &QPointF::x).x(), frontier.points.last().y());
    panel.lines << frontier;
    return true;
}

void addFrontiers(Report &report, const QList<QList<System>> &systems)
{
    bool hasAny = false;
    bool leavesOut = false;
    for (qsizetype index = 0; index < systems.size(); ++index) {
        hasAny = addFrontier(report, report.chart.panels[index], systems[index]) || hasAny;
        leavesOut = leavesOut || std::ranges::any_of(systems[index], lacksWholeCosts);
    }
    if (!hasAny)
        return;
    report.chart.series.append({{}, {colours::grey}, Form::Dashes});
    report.caption
        << (systems.size() > 1
                ? Tr::tr("A dashed frontier is the best rate that the runs of its panel reach at each cost "
                         "or less.")
                : Tr::tr("The dashed frontier is the best rate that these runs reach at each cost or less."));
    if (leavesOut)
        report.caveats << Tr::tr("The frontier leaves out the runs that lack the cost of whole episodes.");
}

// Costs that differ severalfold are compared by their ratios.
bool needsLogarithms(const Chart &chart)
{
    constexpr double widestLinearRatio = 5;
    QList<double> costs;
    for (const Panel &panel : chart.panels) {
        for (const Mark &mark : panel.marks)
            costs << mark.x.value;
    }
    return !costs.isEmpty() && std::ranges::min(costs) > 0
           && std::ranges::max(costs) > widestLinearRatio * std::ranges::min(costs);
}

} // namespace

Report costChart(const Study &study)
{
    Report report{.caption = {Tr::tr("Resolve rate against the agent's mean cost per graded episode.")}};
    const Measure cost = measureNamed("cost_usd");
    const QList<QList<System>> systems =
        addScatter(report, study, {{axisOf(cost), cost, &PublishedSystem::usd}}, Correlating::No);
    addFrontiers(report, systems);
    if (!systems.first().isEmpty()) {
        report.caption << intervalSentence(study)
                       << Tr::tr("Mean costs have 95% bootstrap intervals over tasks.");
        report.caveats << boundSentence(study, cost);
    }
    fitAxisClosely(report.chart, &Panel::x, needsLogarithms(report.chart));

    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return system.outcomes().count() == 0 || meanOf(cost, system.episodes).values.count() > 0;
        },
        Tr::tr("No known cost, for want of prices or recorded usage: %1."), Remedy::SetPrices);
    if (report.chart.series.isEmpty() && !study.selection.showsPublished && study.isForWindow)
        report.missing.append({Tr::tr("The published results have costs."), Remedy::ShowPublished});
    return report;
}

} // namespace dwb
