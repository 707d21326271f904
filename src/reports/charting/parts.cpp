#include "reports/charting/parts.h"

#include "base/json.h"
#include "reports/comparing/measures.h"

namespace dwb {
namespace {

// "judge_cost_usd" becomes "Judge cost".
QString titleOrKeyOf(const Measure &measure)
{
    if (!measure.sourceTitle.isEmpty() || !measure.scan.isEmpty())
        return measure.title();
    const QString words = QString(measure.key).remove("_usd").replace('_', ' ');
    return words.first(1).toUpper() + words.mid(1);
}

System asPart(const Study &study, System system, const QString &factor, const QString &level)
{
    system.levels[factor] = level;
    const QString between = system.part.isEmpty() ? "" : ", ";
    system.part += between + keyOfLevel(factor, level);
    system.partTitle += between + titleOfLevel(study, factor, level);
    return system;
}

System partOf(const Study &study, System system, const QString &factor, const QString &level)
{
    system.episodes.removeIf(
        [&](const Episode &episode) { return levelOfTask(study, factor, episode) != level; });
    return asPart(study, system, factor, level);
}

// A group pools only what the chart does not show.
QList<System> splitGroups(const Study &study, const QList<System> &systems, const QString &factor)
{
    QList<System> parts;
    for (const System &system : systems) {
        const QList<System> ofLevels = splitByLevel(study, system, factor);
        if (ofLevels.size() == 1) {
            parts << system;
            continue;
        }
        for (System part : ofLevels) {
            // The baselines of a group are listed in the order of all its runs.
            part.runs = system.runs;
            parts << asPart(study, part, factor, part.levels[factor]);
        }
    }
    return parts;
}

} // namespace

Estimate slotIn(qsizetype category, qsizetype index, qsizetype count, Form form, double spread)
{
    // A bar on its own would otherwise touch its neighbours.
    const double width = count == 1 ? 0.8 * spread : spread / static_cast<double>(count);
    const double centre = static_cast<double>(category)
                          + (static_cast<double>(index) - static_cast<double>(count - 1) / 2) * width;
    return form == Form::Point ? exactly(centre)
                               : Estimate{centre, centre - 0.47 * width, centre + 0.47 * width};
}

qsizetype addRow(Panel &panel, const Category &row)
{
    panel.y.categories << row;
    return panel.y.categories.size() - 1;
}

void stackInRow(Panel &panel, qsizetype row, double share, Mark mark)
{
    const auto middle = static_cast<double>(row);
    const bool goesOn = !panel.marks.isEmpty() && panel.marks.last().y.value == middle;
    const double start = goesOn ? panel.marks.last().x.high : 0;
    mark.x = {start + share / 2, start, start + share};
    mark.y = {middle, middle - 0.43, middle + 0.43};
    panel.marks << mark;
}

Axis rateAxis()
{
    return {Tr::tr("Resolved (%)"), Scale::Share};
}

Axis rowAxis(const QString &notesTitle)
{
    return {notesTitle, Scale::Categories};
}

Axis axisOf(const Measure &measure)
{
    if (measure.key == "resolved")
        return rateAxis();
    if (measure.kind == Measure::Kind::Scale)
        return {Tr::tr("%1 (1–3)").arg(measure.title())};
    const QString title = titleOrKeyOf(measure);
    if (measure.quantity() == Quantity::Share)
        return {title + " (%)", Scale::Share};
    if (measure.kind == Measure::Kind::Ratio)
        return {title};
    return {(measure.kind == Measure::Kind::Money ? Tr::tr("%1 per episode (US$)") : Tr::tr("%1 per episode"))
                .arg(title)};
}

Datum datumOf(const System &system, const QString &group, const std::optional<Estimate> &estimate, int n,
              Quantity quantity)
{
    QStringList words{group, system.part};
    words.removeAll(QString());
    return {.run = system.name,
            .group = words.join(", "),
            .value = valueOf(estimate),
            .interval = intervalOf(estimate),
            .n = n,
            .quantity = quantity,
            .isOfStoppedRun = system.isStopped,
            .levels = system.levels};
}

QString sampleNote(const QString &count)
{
    return QString("n = " + count).replace(' ', QChar::Nbsp);
}

QStringList mappedTaskFactors(const Study &study)
{
    QStringList factors = study.episodeFactors();
    factors.removeIf([&](const QString &factor) { return !study.selection.mapping.shows(factor); });
    return factors;
}

QList<System> splitByTasks(const Study &study, const QStringList &further)
{
    QStringList factors = further + mappedTaskFactors(study);
    factors.removeDuplicates();
    QList<System> systems = study.systems;
    for (const QString &factor : runFactors()) {
        if (study.selection.mapping.shows(factor))
            systems = splitGroups(study, systems, factor);
    }
    for (const QString &factor : std::as_const(factors)) {
        QList<System> parts;
        for (const QString &level : levelsIn(study, factor)) {
            for (const System &system : std::as_const(systems))
                parts << partOf(study, system, factor, level);
        }
        systems = parts;
    }
    return systems;
}

System samePartOf(const Study &study, System system, const System &part)
{
    for (const QString &factor : study.episodeFactors()) {
        if (part.levels.contains(factor))
            system = partOf(study, system, factor, part.levels[factor]);
    }
    return system;
}

System withLevel(System system, const QString &factor, const QString &level)
{
    system.levels[factor] = level;
    return system;
}

System systemOf(const PublishedSystem &published)
{
    return {.name = published.name(),
            .label = published.label(),
            .style = {.colour = colours::grey, .isHollow = true},
            .levels = {{modelFactor, published.model},
                       {scaffoldFactor, published.agent},
                       {conditionFactor, nameOf(Condition::Dialogue)}}};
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

void addEstimateCell(Table::Row &row, const Study &study, const QString &key,
                     const std::optional<Estimate> &estimate, Quantity quantity)
{
    addCell(row, key, valueOf(estimate), valueText(study, valueOf(estimate), quantity));
    addIntervalCell(row, study, key + '_', intervalOf(estimate), quantity);
}

void addEstimateColumn(Table &table, const QString &key, const QString &title)
{
    table.columns << Table::Column{key, title} << Table::Column{key + "_ci", Tr::tr("95% CI")};
    table.valueKeys << key << key + "_ci_low" << key + "_ci_high";
}

void addColumn(Table &table, const Table::Column &column)
{
    table.columns << column;
    table.valueKeys << column.key;
}

Table tableOfSystems()
{
    return {.columns = {{"system", Tr::tr("System"), true}}, .valueKeys = {"run"}};
}

Table::Row rowOfSystem(const System &system, const QList<Episode> &episodes)
{
    return {system.name, {system.label}, {{"run", system.name}}, idsWhere(episodes, &Episode::id)};
}

} // namespace dwb
