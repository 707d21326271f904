#include "analysis/correlation.h"
#include "reports/parts.h"

namespace dwb {
namespace {

void addFrontier(Report &report, const Study &study, QList<Mark> marks)
{
    // A system that lacks the cost of whole episodes may be far dearer than it is drawn.
    const qsizetype doubtful = marks.removeIf([&](const Mark &mark) {
        return meanOf(measureNamed("cost_usd"), study.systems[mark.series].episodes).unknown > 0;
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
    report.chart.panels.first().lines << frontier;
    report.chart.series.append({Tr::tr("Frontier"), {colours::grey}, Form::Dashes});
    report.caption.insert(
        1, Tr::tr("The frontier is the best rate that these runs reach at each cost or less."));
    if (doubtful > 0)
        report.caption.insert(2, Tr::tr("It leaves out those that lack the cost of whole episodes."));
}

} // namespace

Report costChart(const Study &study)
{
    Report report{.chart = {seriesOf(study, Form::Point)},
                  .caption = {Tr::tr("Resolve rate against the agent's mean cost per graded episode.")}};
    const Measure cost = measureNamed("cost_usd");
    Panel &panel = addScatter(report, study, {{Tr::tr("Agent's cost per episode (US$)")}, cost});
    const QList<Mark> own = panel.marks;
    if (!own.isEmpty())
        report.caption << intervalSentence(study)
                       << Tr::tr("Mean costs have 95% bootstrap intervals over tasks.")
                       << boundSentence(study, cost);
    addPublished(report, study, &PublishedSystem::usd, cost);
    addFrontier(report, study, own);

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
        [&](const System &system) {
            return system.outcomes().count() == 0 || meanOf(cost, system.episodes).values.count() > 0;
        },
        Tr::tr("No known cost, for want of prices or recorded usage: %1."), Remedy::SetPrices);
    return report;
}

} // namespace dwb
