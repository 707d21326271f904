#include "reports/charting/series_and_rows.h"

#include "analysis/contrasts.h"

namespace dwb {

QList<Style> ownStylesOf(const QList<System> &systems)
{
    QSet<QString> models;
    for (const System &system : systems) {
        if (!system.runs.isEmpty())
            models << (system.levels[modelFactor].isEmpty() ? system.name : system.levels[modelFactor]);
    }
    QList<Style> styles;
    for (const System &system : systems) {
        const bool isPlain =
            models.size() > Style::colourCount && !system.runs.isEmpty() && !system.isSingledOut;
        styles.append(
            {.colour = isPlain ? colours::blue : system.style.colour, .isHollow = system.style.isHollow});
    }
    return styles;
}

QList<qsizetype> addSeries(Chart &chart, const QList<System> &items, const Arrangement &arrangement,
                           Form form, bool withTags)
{
    const Slot &hue = arrangement.hue;
    const Slot &shape = arrangement.shape;
    const QList<Style> own = ownStylesOf(items);
    const auto seriesOf = [&](qsizetype item) {
        Series series{.style = own[item], .form = form};
        if (hue.isUsed())
            series.style = hue.levelOf(item).style;
        if (shape.isUsed())
            series.style.shape = shape.levelOf(item).style.shape;
        else
            series.label = hue.levelOf(item).title;
        if (withTags)
            series.tag = hue.levelOf(item).title;
        return series;
    };

    QList<qsizetype> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](qsizetype item) { return std::pair(hue.placeOfItem[item], shape.placeOfItem[item]); });
    const qsizetype first = chart.series.size();
    QList<qsizetype> seriesOfItem(items.size());
    for (const qsizetype item : std::as_const(order)) {
        const Series series = seriesOf(item);
        if (chart.series.indexOf(series, first) < 0)
            chart.series << series;
        seriesOfItem[item] = chart.series.indexOf(series, first);
    }

    if (!shape.isUsed())
        return seriesOfItem;
    for (const Level &level : hue.levels)
        chart.series.append({level.title, {level.style.colour}, Form::Box, true});
    for (const Level &level : shape.levels)
        chart.series.append({level.title, {colours::darkGrey, level.style.shape}, Form::Point, true});
    return seriesOfItem;
}

QList<qsizetype> addRows(Panel &panel, const Slot &x, const Slot &blocks)
{
    QMap<Pair, qsizetype> rowOfPlace;
    const auto placeOf = [&](qsizetype item) {
        return Pair(blocks.placeOfItem.value(item), x.placeOfItem[item]);
    };
    for (qsizetype item = 0; item < x.placeOfItem.size(); ++item)
        rowOfPlace[placeOf(item)] = 0;

    QList<Category> &rows = panel.y.categories;
    qsizetype lastBlock = -1;
    for (const auto &[place, row] : rowOfPlace.asKeyValueRange()) {
        const QString heading = blocks.levels.value(place.first).title;
        if (place.first != lastBlock && !heading.isEmpty())
            rows.append({.label = heading, .isHeading = true});
        lastBlock = place.first;
        row = rows.size();
        rows.append({x.levels[place.second].title});
    }
    QList<qsizetype> rowOfItem;
    for (qsizetype item = 0; item < x.placeOfItem.size(); ++item)
        rowOfItem << rowOfPlace[placeOf(item)];
    return rowOfItem;
}

QList<qsizetype> addSystemRows(Panel &panel, const Study &study, const QList<System> &systems,
                               const std::function<std::optional<double>(const System &)> &valueOf)
{
    QList<System> shown;
    QList<std::optional<double>> values;
    QList<qsizetype> itemOfSystem;
    for (const System &system : systems) {
        const std::optional<double> value = valueOf(system);
        itemOfSystem << (value ? shown.size() : -1);
        if (value) {
            shown << system;
            values << value;
        }
    }
    const Scheme scheme{
        .wishes = {{.role = Role::Facet, .factors = factorsFrom({conditionFactor}), .leastFactors = 3},
                   {.role = Role::Facet, .factors = runFactors(), .leastFactors = 2}},
        .rest = {Role::X}};
    Arrangement arrangement = arrange(study, shown, scheme);
    if (study.selection.mapping.sortsByValue)
        sortByValue(arrangement.x, values);
    const QList<qsizetype> rowOfItem = addRows(panel, arrangement.x, arrangement.facet);
    QList<qsizetype> rows;
    for (const qsizetype item : std::as_const(itemOfSystem))
        rows << rowOfItem.value(item, -1);
    return rows;
}

} // namespace dwb
