#include "reports/parts.h"

#include "analysis/correlation.h"
#include "base/json.h"
#include "reports/comparing/factor_styles.h"

namespace dwb {

QList<Series> seriesOf(const Study &study, Form form)
{
    QList<Series> series;
    for (const System &system : study.systems)
        series.append({system.label, system.style, form});
    return series;
}

Estimate slotIn(qsizetype category, qsizetype index, qsizetype count, Form form)
{
    const double width = 0.86 / static_cast<double>(std::max<qsizetype>(2, count));
    const double centre = static_cast<double>(category)
                          + (static_cast<double>(index) - static_cast<double>(count - 1) / 2) * width;
    return form == Form::Point ? exactly(centre)
                               : Estimate{centre, centre - 0.45 * width, centre + 0.45 * width};
}

qsizetype addRow(Panel &panel, const Category &row)
{
    panel.y.categories << row;
    return panel.y.categories.size() - 1;
}

QHash<qsizetype, qsizetype> addSystemRows(Panel &panel, const Study &study,
                                          const std::function<bool(const System &)> &isShown)
{
    QHash<qsizetype, qsizetype> rows;
    for (Facet &facet : facetsOf(study)) {
        facet.labels.removeIf([&](const auto &entry) { return !isShown(study.systems[entry.key()]); });
        if (!facet.title.isEmpty() && !facet.labels.isEmpty())
            addRow(panel, {.label = facet.title, .isHeading = true});
        for (const auto &[index, label] : facet.labels.asKeyValueRange())
            rows[index] = addRow(panel, {label});
    }
    return rows;
}

Axis rateAxis()
{
    return {Tr::tr("Resolve rate (%)"), Scale::Share};
}

Axis rowAxis(const QString &notesTitle)
{
    return {notesTitle, Scale::Categories};
}

void fitAxis(Chart &chart, Axis Panel::*axis, bool withZero)
{
    const bool isX = axis == &Panel::x;
    QList<double> values(withZero ? 1 : 0, 0.0);
    for (const Panel &panel : std::as_const(chart.panels)) {
        for (const Mark &mark : panel.marks)
            values << (isX ? mark.x : mark.y).low << (isX ? mark.x : mark.y).high;
        for (const Line &line : panel.lines) {
            for (const QPointF &point : line.points)
                values << (isX ? point.x() : point.y());
        }
    }
    if (values.isEmpty())
        return;
    const auto [low, high] = std::ranges::minmax(values);
    for (Panel &panel : chart.panels) {
        (panel.*axis).low = high > low ? low : 0;
        (panel.*axis).high = high > low ? high : std::max(1.0, high);
    }
}

Datum datumOf(const QString &run, const QString &group, const std::optional<Estimate> &estimate, int n,
              Quantity quantity)
{
    return {run, group, valueOf(estimate), intervalOf(estimate), n, quantity};
}

QString sampleNote(const QString &count)
{
    return QString("n = " + count).replace(' ', QChar::Nbsp);
}

QStringList difficultiesOf(const Study &study)
{
    QSet<QString> found;
    for (const System &system : study.systems) {
        for (const Episode &episode : system.episodes)
            found << difficultyGroup(episode.difficulty, study.grouping());
    }
    QStringList groups = found.values();
    std::ranges::sort(groups, isEasier);
    return groups;
}

QList<Episode> ofDifficulty(const Study &study, const QList<Episode> &episodes, const QString &group)
{
    return episodesWhere(episodes, [&](const Episode &episode) {
        return group.isEmpty() || difficultyGroup(episode.difficulty, study.grouping()) == group;
    });
}

Panel &addScatter(Report &report, const Study &study, const Scatter &scatter)
{
    Panel &panel = report.chart.panels.emplaceBack(
        Panel{.heading = scatter.difficulty, .x = scatter.x, .y = rateAxis()});
    const QString within = scatter.difficulty.isEmpty() ? QString() : ", " + scatter.difficulty;
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        const System &system = study.systems[index];
        const QList<Episode> episodes = ofDifficulty(study, system.episodes, scatter.difficulty);
        const Quantity quantity = scatter.measure.quantity();
        const Mean ofMeasure = meanOf(scatter.measure, episodes);
        const ValuesByTask &values = ofMeasure.values;
        const std::optional<Estimate> mean = values.mean();
        const Rate rate = resolveRate(episodes);
        report.data << datumOf(system.name, scatter.measure.key + within, mean, values.count(), quantity);
        report.data.last().isLowerBound = ofMeasure.isLowerBound;
        if (const Datum datum = datumOf(system.name, "resolve_rate" + within, rate.estimate, rate.graded);
            !report.data.contains(datum))
            report.data << datum;
        if (mean && rate.estimate)
            panel.marks.append(
                {index,
                 *mean,
                 *rate.estimate,
                 {},
                 withArgs("%1\n%2\n%3: %4, n = %5", system.label + within, rateText(study, rate),
                          scatter.x.title,
                          ofMeasure.isLowerBound ? asLowerBound(estimateText(study, *mean, quantity))
                                                 : estimateText(study, *mean, quantity),
                          values.count()),
                 idsWhere(episodes, verdictOf)});
    }
    return panel;
}

void addCorrelation(Report &report, const Study &study, Panel &panel, const Scatter &scatter)
{
    QList<QPointF> points;
    QSet<QSet<QString>> conditionsOfPoints;
    for (const Mark &mark : std::as_const(panel.marks)) {
        points.emplaceBack(mark.x.value, mark.y.value);
        QSet<QString> conditions;
        for (const Run &run : study.systems[mark.series].runs)
            conditions << run.condition;
        conditionsOfPoints << conditions;
    }
    const std::optional<Correlation> correlation = rankCorrelation(points);
    if (!correlation)
        return;
    // An agent with the full issue asks least and resolves most, which can turn the sign around.
    const QString mixed = Tr::tr("The correlation mixes conditions, which can reverse its sign.");
    if (conditionsOfPoints.size() > 1 && !report.warnings.contains(mixed))
        report.warnings << mixed;
    const auto count = static_cast<int>(points.size());
    const QString rho =
        QStringLiteral("ρ = ").replace(' ', QChar::Nbsp) + numberText(study, correlation->rho, 2);
    panel.heading += (panel.heading.isEmpty() ? "" : "\n") + rho + ", " + pStatement(study, correlation->p)
                     + ", " + sampleNote(QString::number(count));
    const QString name =
        scatter.measure.key + (scatter.difficulty.isEmpty() ? QString() : ", " + scatter.difficulty);
    report.data.append({{}, "spearman, " + name, correlation->rho, {}, count, Quantity::Number});
    report.data.append({{}, "spearman p, " + name, correlation->p, {}, count, Quantity::PValue});
}

void addPublished(Report &report, const Study &study, double PublishedSystem::*x, const Measure &measure)
{
    for (const PublishedSystem &system : study.published) {
        const double rate = valueOf(system.rate.estimate).value_or(0);
        for (Panel &panel : report.chart.panels)
            panel.marks.append(
                {report.chart.series.size(),
                 exactly(system.*x),
                 exactly(rate),
                 {},
                 withArgs("%1\n%2\n%3: %4\n%5", system.label(), rateText(study, system.rate), panel.x.title,
                          valueText(study, system.*x, measure.quantity()), publishedCredit())});
        report.chart.series.append({system.label() + QStringLiteral(" †"), system.style});
        report.data.append(
            {system.name(), measure.key, system.*x, {}, system.rate.graded, measure.quantity()});
        report.data << datumOf(system.name(), "resolve_rate", system.rate.estimate, system.rate.graded);
    }
    if (!study.published.isEmpty())
        report.caption << Tr::tr("Hollow marks (†) are published, and drawn without intervals.")
                       << publishedSentence();
}

void addCell(Table::Row &row, const QString &key, std::optional<double> value, const QString &text)
{
    row.cells << text;
    row.values[key] = orNull(value);
}

void addIntervalCell(Table::Row &row, const Study &study, const QString &prefix,
                     std::optional<Interval> interval, Quantity quantity)
{
    row.cells << (interval ? intervalText(study, interval->first, interval->second, quantity)
                           : numberText(study, {}, 0));
    row.values[prefix + "ci_low"] = interval ? QJsonValue(interval->first) : QJsonValue();
    row.values[prefix + "ci_high"] = interval ? QJsonValue(interval->second) : QJsonValue();
}

std::optional<Interval> intervalOf(const std::optional<Estimate> &estimate)
{
    return estimate && estimate->hasInterval() ? std::optional(Interval(estimate->low, estimate->high))
                                               : std::nullopt;
}

std::optional<double> valueOf(const std::optional<Estimate> &estimate)
{
    return estimate ? std::optional(estimate->value) : std::nullopt;
}

void dropEmptyColumns(Table &table)
{
    for (qsizetype column = table.columns.size() - 1; column > 0; --column) {
        if (std::ranges::any_of(table.rows, [&](const Table::Row &row) {
                return !row.cells[column].isEmpty() && row.cells[column] != u'–';
            }))
            continue;
        table.columns.removeAt(column);
        for (Table::Row &row : table.rows)
            row.cells.removeAt(column);
    }
}

} // namespace dwb
