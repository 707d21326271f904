#include "reports/charting/scatter.h"

#include "analysis/correlation.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"

namespace dwb {
namespace {

Scheme scatterScheme()
{
    QStringList shapes = factorsFrom({scaffoldFactor});
    shapes.move(shapes.indexOf(conditionFactor), shapes.size() - 1);
    return {.wishes = {{Role::Hue, factorsFrom({})},
                       {.role = Role::Shape, .factors = shapes, .mostLevels = Style::shapeCount}}};
}

// Its data go to the report even if there is no mark.
std::optional<Mark> pointOf(Report &report, const Study &study, const System &system, const ScatterAxis &x)
{
    const Quantity quantity = x.measure.quantity();
    const Mean ofMeasure = meanOf(x.measure, system.episodes);
    const std::optional<Estimate> mean = ofMeasure.values.mean();
    const Rate rate = resolveRate(system.episodes);
    const qsizetype datum = report.data.size();
    report.data << datumOf(system, x.measure.key, mean, ofMeasure.values.count(), quantity);
    report.data.last().isLowerBound = ofMeasure.isLowerBound;
    if (const Datum ofRate = datumOf(system, "resolve_rate", rate.estimate, rate.graded);
        !report.data.contains(ofRate))
        report.data << ofRate;
    if (!mean || !rate.estimate)
        return std::nullopt;
    const QString text = estimateText(study, *mean, quantity);
    return Mark{.x = *mean,
                .y = *rate.estimate,
                .description = withArgs(
                    "%1\n%2\n%3: %4, n = %5", system.labelWithPart(), rateText(study, rate), x.axis.title,
                    ofMeasure.isLowerBound ? asLowerBound(text) : text, ofMeasure.values.count()),
                .episodeIds = idsWhere(system.episodes, verdictOf),
                .datum = datum};
}

// A thin line holds together the marks of one colour, in the order of their shapes, so that one name serves
// all.
void joinColours(Panel &panel, const Chart &chart, qsizetype firstMark = 0)
{
    QList<Mark> marks = panel.marks.mid(firstMark);
    std::ranges::stable_sort(marks, {}, &Mark::series);
    QList<Line> lines;
    for (const Mark &mark : std::as_const(marks)) {
        if (lines.isEmpty() || chart.series[lines.last().series].tag != chart.series[mark.series].tag)
            lines << Line{mark.series};
        lines.last().points.emplaceBack(mark.x.value, mark.y.value);
    }
    lines.removeIf([](const Line &line) { return line.points.size() < 2; });
    panel.lines << lines;
}

// Gives its statement, or nothing if the points are too few.
QString addCorrelation(Report &report, const Study &study, const QList<Mark> &marks, const QString &name)
{
    QList<QPointF> points;
    for (const Mark &mark : marks)
        points.emplaceBack(mark.x.value, mark.y.value);
    const std::optional<Correlation> correlation = rankCorrelation(points);
    if (!correlation)
        return {};
    const auto count = static_cast<int>(points.size());
    report.data.append({{}, "spearman, " + name, correlation->rho, {}, count, Quantity::Number});
    report.data.append({{}, "spearman p, " + name, correlation->p, {}, count, Quantity::PValue});
    const QString rho =
        QStringLiteral("ρ = ").replace(' ', QChar::Nbsp) + numberText(study, correlation->rho, 2);
    return rho + ", " + pStatement(study, correlation->p) + ", " + sampleNote(QString::number(count));
}

// An agent with the full issue asks least and resolves most, which can turn the sign around.
void warnOfMixedConditions(Report &report, const QList<System> &systems)
{
    QSet<QSet<QString>> mixes;
    for (const System &system : systems) {
        QSet<QString> conditions;
        for (const Run &run : system.runs)
            conditions << run.condition;
        mixes << conditions;
    }
    const QString warning = Tr::tr("The correlation mixes conditions, which can reverse its sign.");
    if (mixes.size() > 1 && !report.warnings.contains(warning))
        report.warnings << warning;
}

void addCorrelations(Report &report, const Study &study, QList<Panel> &panels,
                     const QList<QList<System>> &systems, const Slot &facets, const QString &key)
{
    QList<Mark> all;
    for (qsizetype index = 0; index < panels.size(); ++index) {
        Panel &panel = panels[index];
        all << panel.marks;
        const QString name = facets.isUsed() ? key + ", " + facets.levels[index].name : key;
        const QString statement = addCorrelation(report, study, panel.marks, name);
        if (statement.isEmpty())
            continue;
        panel.heading += '\n' + statement;
        warnOfMixedConditions(report, systems[index]);
    }
    // The data keep the correlation of all systems, however those are dealt out.
    if (!facets.isUsed() || !mappedTaskFactors(study).isEmpty())
        return;
    std::ranges::sort(all, {}, &Mark::datum);
    addCorrelation(report, study, all, key);
    const MissingData note{
        Tr::tr("The data and macros also have the correlation over all panels, which mixes their levels.")};
    if (!study.isForWindow && !report.missing.contains(note))
        report.missing << note;
}

// Beside the user's own series, the published ones are hollow, and have only colours that those lack.
void setApart(QList<Series> &all, qsizetype firstPublished)
{
    QList<quint32> spare;
    for (const Style &style : firstStyles(Style::colourCount))
        spare << style.colour;
    for (const Series &series : all.first(firstPublished))
        spare.removeAll(series.style.colour);
    QList<quint32> met;
    for (qsizetype index = firstPublished; index < all.size(); ++index) {
        Series &series = all[index];
        series.style.isHollow = true;
        for (QString *name : {&series.label, &series.tag})
            *name += name->isEmpty() ? QString() : QStringLiteral(" †");
        if (series.style.colour == colours::darkGrey)
            continue;
        if (!met.contains(series.style.colour))
            met << series.style.colour;
        series.style.colour = spare.value(met.indexOf(series.style.colour), colours::darkGrey);
    }
}

void addPublished(Report &report, const Study &study, const ScatterAxis &x, bool areAlone)
{
    Study ofPublished{.displayNames = study.displayNames};
    ofPublished.selection.labels = study.selection.labels;
    ofPublished.selection.colours = study.selection.colours;
    ofPublished.selection.order = study.selection.order;
    if (areAlone)
        ofPublished.selection.mapping.hue = study.selection.mapping.hue;
    QList<System> systems;
    for (const PublishedSystem &system : study.published)
        systems << systemOf(system);

    Chart &chart = report.chart;
    const qsizetype firstSeries = chart.series.size();
    const QList<qsizetype> seriesOfSystem =
        addSeries(chart, systems, arrange(ofPublished, systems, scatterScheme()), Form::Point, true);
    if (!areAlone)
        setApart(chart.series, firstSeries);

    QList<Mark> marks;
    for (const PublishedSystem &system : study.published) {
        const double value = system.*x.published;
        const qsizetype index = marks.size();
        marks.append({.series = seriesOfSystem[index],
                      .x = exactly(value),
                      .y = exactly(valueOf(system.rate.estimate).value_or(0)),
                      .description = withArgs(
                          "%1\n%2\n%3: %4\n%5", system.label(), rateText(study, system.rate), x.axis.title,
                          valueText(study, value, x.measure.quantity()), publishedCredit()),
                      .datum = report.data.size()});
        report.data << datumOf(systems[index], x.measure.key, exactly(value), system.rate.graded,
                               x.measure.quantity())
                    << datumOf(systems[index], "resolve_rate", system.rate.estimate, system.rate.graded);
    }
    // They are all of dialogues, so they have no place in the panel of another condition.
    const QString dialogue = titleOfLevel(study, conditionFactor, nameOf(Condition::Dialogue));
    const auto ofDialogue = std::ranges::find(
        chart.panels, dialogue, [](const Panel &panel) { return panel.heading.section('\n', 0, 0); });
    Panel &panel = ofDialogue == chart.panels.end() ? chart.panels.first() : *ofDialogue;
    panel.marks << marks;
    joinColours(panel, chart, panel.marks.size() - marks.size());
    if (!areAlone)
        report.caveats << Tr::tr("Hollow marks (†) are published, and drawn without intervals.");
    report.caveats << publishedSentence(areAlone);
}

} // namespace

QList<QList<System>> addScatter(Report &report, const Study &study, const QList<ScatterAxis> &axes,
                                Correlating correlating)
{
    const QList<System> all = splitByTasks(study);
    const auto hasPoint = [&](const System &system) {
        const auto hasMean = [&](const ScatterAxis &x) {
            return meanOf(x.measure, system.episodes).values.count() > 0;
        };
        return system.outcomes().count() > 0 && std::ranges::any_of(axes, hasMean);
    };
    const QList<System> drawn = systemsWhere(all, hasPoint);
    const Arrangement arrangement = arrange(study, drawn, scatterScheme());
    const QList<Level> facets = drawn.isEmpty() ? QList<Level>(1) : arrangement.facet.levels;
    // Names would be repeated in each panel, so there they are worth it only in place of a large legend.
    const bool withTags =
        facets.size() * axes.size() == 1 || arrangement.hue.levels.size() > Style::colourCount;
    const QList<qsizetype> seriesOfSystem =
        addSeries(report.chart, drawn, arrangement, Form::Point, withTags);

    report.roles = arrangement.roles();
    QList<QList<System>> systemsOfPanel;
    for (const ScatterAxis &x : axes) {
        QList<Panel> panels;
        for (const Level &facet : facets)
            panels.append({.heading = facet.title, .x = x.axis, .y = rateAxis()});
        QList<QList<System>> systems(panels.size());
        qsizetype item = -1;
        for (const System &system : all) {
            item += hasPoint(system) ? 1 : 0;
            if (std::optional<Mark> mark = pointOf(report, study, system, x)) {
                mark->series = seriesOfSystem[item];
                panels[arrangement.facet.placeOfItem[item]].marks << *mark;
                systems[arrangement.facet.placeOfItem[item]] << system;
            }
        }
        if (correlating == Correlating::InEachPanel)
            addCorrelations(report, study, panels, systems, arrangement.facet, x.measure.key);
        for (Panel &panel : panels) {
            if (withTags && arrangement.shape.isUsed())
                joinColours(panel, report.chart);
        }
        report.chart.panels << panels;
        systemsOfPanel << systems;
    }
    if (axes.first().published != nullptr && !study.published.isEmpty())
        addPublished(report, study, axes.first(), drawn.isEmpty());
    if (std::ranges::any_of(report.chart.panels, [](const Panel &panel) { return !panel.lines.isEmpty(); }))
        report.caption << Tr::tr("Thin lines only hold together the marks of one colour.");
    report.chart.narrowestPanel = 7;
    fitAxisClosely(report.chart, &Panel::y);
    return systemsOfPanel;
}

} // namespace dwb
