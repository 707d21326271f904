#include "analysis/correlation.h"
#include "reports/comparing/factor_styles.h"
#include "reports/parts.h"

namespace dwb {
namespace {

// The scatter of all systems becomes one for each facet.
void splitByFacets(Chart &chart, const Study &study)
{
    const Panel whole = chart.panels.takeFirst();
    for (const Facet &facet : facetsOf(study)) {
        Panel &panel = chart.panels.emplaceBack(whole);
        panel.heading = facet.title;
        panel.marks.removeIf([&](const Mark &mark) { return !facet.labels.contains(mark.series); });
    }
}

bool lacksWholeCosts(const System &system)
{
    return meanOf(measureNamed("cost_usd"), system.episodes).unknown > 0;
}

// It is of the series that comes next.
void addFrontier(Report &report, const Study &study, Panel &panel)
{
    // A system that lacks the cost of whole episodes may be far dearer than it is drawn.
    QList<Mark> marks = panel.marks;
    marks.removeIf([&](const Mark &mark) {
        const bool isPublished = mark.series >= study.systems.size();
        return isPublished || lacksWholeCosts(study.systems[mark.series]);
    });
    if (marks.size() < 2)
        return;
    QList<QPointF> points;
    for (const Mark &mark : std::as_const(marks))
        points.emplaceBack(mark.x.value, mark.y.value);

    Line frontier{report.chart.series.size()};
    for (const qsizetype index : frontierOf(points)) {
        if (!frontier.points.isEmpty())
            frontier.points.emplaceBack(points[index].x(), frontier.points.last().y());
        frontier.points << points[index];
        report.data.append({study.systems[marks[index].series].name,
                            "frontier",
                            points[index].y(),
                            {},
                            static_cast<int>(marks[index].episodeIds.size())});
    }
    frontier.points.emplaceBack(std::ranges::max(points, {}, &QPointF::x).x(), frontier.points.last().y());
    panel.lines << frontier;
}

void addFrontiers(Report &report, const Study &study, const QList<Mark> &ownMarks)
{
    QList<Panel> &panels = report.chart.panels;
    for (Panel &panel : panels)
        addFrontier(report, study, panel);
    if (std::ranges::all_of(panels, [](const Panel &panel) { return panel.lines.isEmpty(); }))
        return;
    report.chart.series.append({Tr::tr("Frontier"), {colours::grey}, Form::Dashes});
    report.caption.insert(
        1, panels.size() > 1
               ? Tr::tr("A frontier is the best rate that the runs of its panel reach at each cost or less.")
               : Tr::tr("The frontier is the best rate that these runs reach at each cost or less."));
    const auto isLeftOut = [&](const Mark &mark) { return lacksWholeCosts(study.systems[mark.series]); };
    if (std::ranges::any_of(ownMarks, isLeftOut))
        report.caption.insert(2, Tr::tr("It leaves out those that lack the cost of whole episodes."));
}

void fitCostAxis(Chart &chart)
{
    constexpr double widestLinearRatio = 12;
    fitAxis(chart, &Panel::x, false);
    const Axis fitted = chart.panels.first().x;
    if (fitted.low <= 0 || fitted.high <= widestLinearRatio * fitted.low) {
        fitAxis(chart, &Panel::x);
        return;
    }
    for (Panel &panel : chart.panels) {
        panel.x.scale = Scale::Logarithmic;
        panel.x.title = Tr::tr("Agent's cost per episode (US$, log scale)");
    }
}

} // namespace

Report costChart(const Study &study)
{
    Report report{.chart = {seriesOf(study, Form::Point)},
                  .caption = {Tr::tr("Resolve rate against the agent's mean cost per graded episode.")}};
    const Measure cost = measureNamed("cost_usd");
    const QList<Mark> own =
        addScatter(report, study, {{Tr::tr("Agent's cost per episode (US$)")}, cost}).marks;
    splitByFacets(report.chart, study);
    if (!own.isEmpty())
        report.caption << intervalSentence(study)
                       << Tr::tr("Mean costs have 95% bootstrap intervals over tasks.")
                       << boundSentence(study, cost);
    addPublished(report, study, &PublishedSystem::usd, cost);
    addFrontiers(report, study, own);
    fitAxis(report.chart, &Panel::y, false);
    fitCostAxis(report.chart);

    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return system.outcomes().count() == 0 || meanOf(cost, system.episodes).values.count() > 0;
        },
        Tr::tr("No known cost, for want of prices or recorded usage: %1."), Remedy::SetPrices);
    return report;
}

} // namespace dwb
