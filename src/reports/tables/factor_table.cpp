#include "reports/tables/tables.h"

#include "base/json.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"
#include "reports/tables/factor_caption.h"

namespace dwb {
namespace {

constexpr QLatin1String intervalsKey("ci");

QStringList shownKeysOf(const Study &study)
{
    QStringList keys = study.selection.shape.shown;
    if (keys.isEmpty() || keys == QStringList{intervalsKey})
        return {"resolved", intervalsKey};
    // The other tables call the rate so.
    std::ranges::replace(keys, QString("resolve_rate"), QString("resolved"));
    keys.removeDuplicates();
    return keys;
}

Result<FactorResults> resultsOfFactors(const Study &study)
{
    FactorResults results{DWB_TRY(layOutFactors(study))};
    results.reference = DWB_TRY(chosenReference(study, results.layout));
    QStringList keys = shownKeysOf(study);
    results.showsIntervals = keys.removeOne(intervalsKey);
    for (const QString &key : std::as_const(keys)) {
        const Measure measure = DWB_TRY(measureIn(study, key));
        results.measures << measureCells(study, results.layout, measure, results.reference);
    }
    return results;
}

QString keyOfColumn(const QString &level, const Measure &measure)
{
    return level + '/' + measure.key;
}

// One measure spans the levels. With several, each level spans the measures.
QList<Table::Column> columnsOfFactors(const Study &study, const FactorResults &results)
{
    const FactorLayout &layout = results.layout;
    QList<Table::Column> columns;
    for (const QString &factor : QStringList{layout.rows} + layout.beside) {
        if (!factor.isEmpty())
            columns.append({factor, titleOfTableFactor(factor), true});
    }
    for (const QString &level : layout.levelsOf(study, layout.columns)) {
        const QString title =
            layout.columns.isEmpty() ? QString() : titleOfTableLevel(study, layout.columns, level);
        for (const MeasuredCells &measured : results.measures) {
            Table::Column column{.key = keyOfColumn(level, measured.measure),
                                 .title = headingWithUnit(measured.measure),
                                 .spanningTitle = title};
            if (results.measures.size() == 1 && !title.isEmpty())
                std::swap(column.title, column.spanningTitle);
            columns << column;
        }
    }
    return columns;
}

QString headingOfBlock(const Study &study, const FactorLayout &layout, const System &cell)
{
    QStringList titles;
    for (const QString &factor : layout.blocks)
        titles << titleOfTableLevel(study, factor, cell.levels[factor]);
    return titles.join(QStringLiteral(" · "));
}

QString textOfValue(const Study &study, const CellValue &value, Quantity quantity)
{
    if (!value.estimate)
        return valueText(study, std::nullopt, quantity);
    const QString text = valueText(study, value.estimate->value, quantity);
    return value.isLowerBound ? asLowerBound(text) : text;
}

// A lower bound's interval would not be that of the true mean.
std::optional<Interval> intervalOfValue(const CellValue &value)
{
    if (!value.estimate || !value.estimate->hasInterval() || value.isLowerBound)
        return std::nullopt;
    return Interval(value.estimate->low, value.estimate->high);
}

void fillCell(Table &table, const Study &study, const FactorResults &results, qsizetype index)
{
    const System &cell = results.layout.cells[index];
    Table::Row &row = table.rows.last();
    const QList<qint64> episodeIds = idsWhere(cell.episodes, &Episode::id);
    row.episodeIds << episodeIds;
    const auto textIn = [&](const QString &key) -> QString & {
        return row.cells[std::ranges::find(table.columns, key, &Table::Column::key) - table.columns.begin()];
    };
    for (const QString &factor : results.layout.beside) {
        if (!cell.levels[factor].isEmpty())
            textIn(factor) = titleOfTableLevel(study, factor, cell.levels[factor]);
    }
    for (const auto &[measure, values] : results.measures) {
        const CellValue &value = values[index];
        const QString key = keyOfColumn(cell.levels.value(results.layout.columns), measure);
        textIn(key) = textOfValue(study, value, measure.quantity());
        Table::Detail &detail = row.details[key];
        detail = {.isBold = value.isBest, .episodeIds = episodeIds};
        if (value.difference && value.difference->isSignificant())
            detail.marks += '*';
        if (value.estimate && progressOf(cell.episodes) == RunProgress::Stopped)
            detail.marks += u'†';
        if (const std::optional<Interval> interval = intervalOfValue(value);
            interval && results.showsIntervals)
            detail.interval = intervalText(study, interval->first, interval->second, measure.quantity());
    }
}

void addRowsOfFactors(Table &table, const Study &study, const FactorResults &results)
{
    const FactorLayout &layout = results.layout;
    for (qsizetype index = 0; index < layout.cells.size(); ++index) {
        const System &cell = layout.cells[index];
        const auto begins = [&](const QStringList &factors) {
            return index == 0
                   || levelsOfSystem(cell, factors) != levelsOfSystem(layout.cells[index - 1], factors);
        };
        if (begins(layout.ofRows())) {
            Table::Row &row = table.rows.emplaceBack();
            row.name = levelsOfSystem(cell, layout.ofRows()).join('/');
            row.cells.fill(numberText(study, std::nullopt, 0), table.columns.size());
            const QString block = headingOfBlock(study, layout, cell);
            if (begins(layout.blocks))
                row.heading = block;
            if (!layout.rows.isEmpty())
                row.cells[0] = titleOfTableLevel(study, layout.rows, cell.levels[layout.rows]);
            if (!block.isEmpty())
                row.episodesName = block + QStringLiteral(" · ") + row.cells[0];
        }
        fillCell(table, study, results, index);
    }
}

// In an order that does not depend on which of them are rows, so that turning a table keeps its macros.
QStringList factorsInFixedOrder(const FactorLayout &layout)
{
    QStringList factors = QStringList{experimentFactor, runFactor} + runFactors() + taskFactors();
    factors.removeIf([&](const QString &factor) { return !layout.inUse().contains(factor); });
    return factors;
}

QList<Table::Number> numbersOfCell(QStringList path, const Measure &measure, const CellValue &value)
{
    if (!value.estimate)
        return {};
    path << measure.keyOfMean();
    const Quantity quantity = measure.quantity();
    QList<Table::Number> numbers{{path, textOfValue(Study(), value, quantity)}};
    const auto add = [&](const QString &part, const QString &text) {
        numbers.append({path + QStringList{part}, text});
    };
    if (const std::optional<Interval> interval = intervalOfValue(value)) {
        add("low", printed(interval->first, quantity));
        add("high", printed(interval->second, quantity));
    }
    add("n", QString::number(value.n));
    if (value.difference && value.difference->holmP)
        add("p", printed(*value.difference->holmP, Quantity::PValue));
    return numbers;
}

QJsonObject recordOfCell(const FactorLayout &layout, const System &cell, const CellValue &value)
{
    const std::optional<Interval> interval = intervalOfValue(value);
    const Difference difference = value.difference.value_or(Difference());
    const auto valueIn = [](const std::optional<Estimate> &estimate) {
        return estimate ? QJsonValue(estimate->value) : QJsonValue();
    };
    const auto runOf = [](const System &system) {
        return system.runs.size() == 1 ? system.runs.first().name : system.name;
    };
    return {{"run", runOf(cell)},
            {"value", valueIn(value.estimate)},
            {"n", value.n},
            {"ci_low", interval ? QJsonValue(interval->first) : QJsonValue()},
            {"ci_high", interval ? QJsonValue(interval->second) : QJsonValue()},
            {"best", value.isBest},
            {"against", difference.p ? QJsonValue(runOf(layout.cells[difference.b])) : QJsonValue()},
            {"difference", valueIn(difference.estimate)},
            {"test", difference.p ? QJsonValue(nameOf(difference.test)) : QJsonValue()},
            {"p", orNull(difference.p)},
            {"p_holm", orNull(difference.holmP)},
            {"lower_bound", value.isLowerBound},
            {"interim", progressOf(cell.episodes) == RunProgress::Unfinished || difference.isInterim()},
            {"stopped_early", progressOf(cell.episodes) == RunProgress::Stopped}};
}

// There is a record for each cell and measure, which is the long form that pandas pivots.
void addRecordsAndNumbers(Table &table, const FactorResults &results)
{
    const FactorLayout &layout = results.layout;
    const QStringList factors = factorsInFixedOrder(layout);
    QStringList recorded =
        QStringList{modelFactor, scaffoldFactor, conditionFactor} + factors + layout.beside + layout.unseen;
    recorded.removeAll(runFactor);
    recorded.removeDuplicates();
    table.valueKeys = QStringList{"run"} + recorded;
    table.valueKeys << QStringList{"measure", "value",       "n",          "ci_low",       "ci_high",
                                   "best",    "against",     "difference", "test",         "p",
                                   "p_holm",  "lower_bound", "interim",    "stopped_early"};

    for (qsizetype index = 0; index < layout.cells.size(); ++index) {
        const System &cell = layout.cells[index];
        QStringList path;
        for (const QString &factor : factors)
            path << (cell.levels[factor].isEmpty() ? QString() : keyOfLevel(factor, cell.levels[factor]));
        for (const auto &[measure, values] : results.measures) {
            QJsonObject record = recordOfCell(layout, cell, values[index]);
            record["measure"] = measure.keyOfMean();
            for (const QString &factor : std::as_const(recorded))
                record[factor] = orNull(cell.levels[factor]);
            table.records << record;
            table.numbers << numbersOfCell(path, measure, values[index]);
        }
    }
}

void addChoicesOfFactors(Report &report, const Study &study, const FactorResults &results)
{
    Table &table = report.table;
    const QStringList shown = shownKeysOf(study);
    for (const Measure &measure : allMeasuresOf(study)) {
        if (shown.contains(measure.key) || measure.title() != measure.key)
            table.offered.append({measure.key, measure.title(), shown.contains(measure.key)});
    }
    table.offered.append({intervalsKey, Tr::tr("95% intervals"), results.showsIntervals});

    for (const auto &[factor, level] : possibleReferences(study, results.layout))
        table.references.append({keyOfLevel(factor, level), titleOfTableLevel(study, factor, level),
                                 factor == results.reference.factor && level == results.reference.level});
    for (const QString &factor : results.layout.inUse() + results.layout.beside) {
        for (const QString &level : results.layout.levelsOf(study, factor)) {
            if (factor != runFactor && !level.isEmpty())
                report.parts.append({keyOfLevel(factor, level), titleOfLevel(study, factor, level), Style()});
        }
    }
}

} // namespace

Report factorsTable(const Study &study)
{
    const Result<FactorResults> results = resultsOfFactors(study);
    if (!results)
        return {.missing = {{results.error().message}}};
    Report report;
    report.table.columns = columnsOfFactors(study, *results);
    addRowsOfFactors(report.table, study, *results);
    addRecordsAndNumbers(report.table, *results);
    addChoicesOfFactors(report, study, *results);
    report.caption = captionOfFactors(study, *results, report.table);
    report.warnings = warningsOfFactors(study, results->layout);
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
