#include "reports/comparing/factor_styles.h"

#include "reading/factor_names.h"

namespace dwb {
namespace {

QStringList eachOnce(QStringList titles)
{
    titles.removeDuplicates();
    return titles;
}

// By title. A model's colour goes by its place in the workspace, and so does not depend on what is chosen.
QHash<QString, quint32> coloursOf(const Study &study, const QStringList &hueOfSystem, bool areModels)
{
    const QStringList hues = eachOnce(hueOfSystem);
    QList<int> places;
    for (const QString &hue : hues) {
        const Run &run = study.systems[hueOfSystem.indexOf(hue)].runs.first();
        places << (areModels ? study.modelPlaceOfRun.value(run.id) : static_cast<int>(places.size()));
    }
    QHash<QString, quint32> colours;
    for (qsizetype index = 0; const Style &style : stylesFor(places))
        colours[hues[index++]] = style.colour;
    return colours;
}

// Empty unless each system has a model of its own.
QList<Style> stylesByModel(const Study &study)
{
    QList<int> places;
    for (const Run &run : study.leadingRuns())
        places << study.modelPlaceOfRun.value(run.id);
    return QSet(places.begin(), places.end()).size() < places.size() ? QList<Style>() : stylesFor(places);
}

// Empty unless each has a condition of its own.
QList<Style> stylesByCondition(const QList<Run> &runs)
{
    QList<Style> styles;
    for (const Run &run : runs) {
        const std::optional<Condition> condition = fromName<Condition>(run.condition);
        if (!condition || styles.contains(styleOfCondition(*condition)))
            return {};
        styles << styleOfCondition(*condition);
    }
    return styles;
}

// Empty if the systems are to keep the styles of their runs.
QList<Style> stylesByOneFactor(const Study &study)
{
    const QList<Run> runs = study.leadingRuns();
    const GroupBy groupBy = study.selection.groupBy;
    if (groupBy == GroupBy::Scaffold)
        return firstStyles(runs.size());
    if (groupBy == GroupBy::Condition || varyingFactors(runs) == QStringList{conditionFactor})
        return stylesByCondition(runs);
    return stylesByModel(study);
}

// By title. A condition has the same shape everywhere.
QHash<QString, int> shapesOf(const QStringList &titles, const QStringList &factors)
{
    QHash<QString, int> shapes;
    for (int index = 0; index < titles.size(); ++index)
        shapes[titles[index]] = index % Style::shapeCount;
    QHash<QString, int> ofConditions;
    for (const Condition condition : {Condition::FirstMessageOnly, Condition::Dialogue, Condition::FullIssue})
        ofConditions[levelTitle(conditionFactor, nameOf(condition))] = styleOfCondition(condition).shape;
    const auto isCondition = [&](const QString &title) { return ofConditions.contains(title); };
    const bool areConditions =
        factors == QStringList{conditionFactor} && std::ranges::all_of(titles, isCondition);
    return areConditions ? ofConditions : shapes;
}

bool tellApart(const QStringList &factors, const QList<Run> &runs)
{
    return eachOnce(titlesByLevels(factors, runs)).size() == runs.size();
}

// Keys serve only if each colour and shape means one thing, and the user has not chosen others.
bool canHaveKeys(const Study &study, const QStringList &hues, const QStringList &shapes)
{
    const auto isStopped = [](const System &system) {
        return progressOf(system.episodes) == RunProgress::Stopped;
    };
    return study.selection.colours.isEmpty() && study.selection.labels.isEmpty()
           && std::ranges::none_of(study.systems, isStopped) && !hues.contains(QString())
           && !shapes.contains(QString()) && eachOnce(hues).size() <= Style::colourCount
           && eachOnce(shapes).size() <= Style::shapeCount;
}

// Gives the two factors that are left for colour and shape, or all if the study gets no facets.
QStringList addFacets(Study &study, const QStringList &factors)
{
    const QList<Run> runs = study.leadingRuns();
    QStringList inner = factors;
    inner.removeOne(conditionFactor);
    inner = inner.first(2);
    QStringList outer = factors;
    outer.removeIf([&](const QString &factor) { return inner.contains(factor); });

    const QStringList titles = titlesByLevels(outer, runs);
    if (titles.contains(QString())
        || !canHaveKeys(study, titlesByLevels({inner[0]}, runs), titlesByLevels({inner[1]}, runs)))
        return factors;
    const QStringList labels = titlesByLevels(inner, runs);
    for (const QString &title : eachOnce(titles))
        study.facets.append({title});
    for (qsizetype index = 0; index < runs.size(); ++index)
        std::ranges::find(study.facets, titles[index], &Facet::title)->labels[index] = labels[index];
    return inner;
}

} // namespace

void styleByFactors(Study &study, bool canShowFacets)
{
    const QList<Run> runs = study.leadingRuns();
    QStringList factors = varyingFactors(runs);
    if (study.selection.groupBy != GroupBy::Run || factors.size() < 2 || !tellApart(factors, runs)) {
        for (qsizetype index = 0; const Style &style : stylesByOneFactor(study)) {
            System &system = study.systems[index++];
            system.style = style;
            system.style.colour = study.selection.colours.value(system.name, style.colour);
        }
        return;
    }
    if (canShowFacets && factors.size() > 2)
        factors = addFacets(study, factors);

    const QStringList hueOfSystem = titlesByLevels(factors.first(1), runs);
    const QHash<QString, quint32> colours = coloursOf(study, hueOfSystem, factors.first() == modelFactor);
    const QStringList shapeOfSystem = titlesByLevels(factors.mid(1), runs);
    const QHash<QString, int> shapes = shapesOf(eachOnce(shapeOfSystem), factors.mid(1));
    for (qsizetype index = 0; index < runs.size(); ++index) {
        System &system = study.systems[index];
        system.style.colour = study.selection.colours.value(system.name, colours[hueOfSystem[index]]);
        system.style.shape = shapes[shapeOfSystem[index]];
    }

    if (!canHaveKeys(study, hueOfSystem, shapeOfSystem))
        return;
    for (const QString &hue : eachOnce(hueOfSystem))
        study.factorKeys.append({hue, {colours[hue]}, Form::Point, true});
    for (const QString &shape : eachOnce(shapeOfSystem))
        study.factorKeys.append({shape, {colours::grey, shapes[shape]}, Form::Point, true});
}

void useFactorKeys(Chart &chart, const Study &study)
{
    QSet<qsizetype> drawn;
    for (const Panel &panel : std::as_const(chart.panels)) {
        for (const Mark &mark : panel.marks)
            drawn << mark.series;
    }
    const qsizetype count = study.systems.size();
    qsizetype listed = 0;
    for (qsizetype index = 0; index < count; ++index) {
        if (chart.series.value(index).label != study.systems[index].label)
            return;
        listed += drawn.contains(index) ? 1 : 0;
    }
    if (study.factorKeys.isEmpty() || study.factorKeys.size() >= listed)
        return;
    for (qsizetype index = 0; index < count; ++index)
        chart.series[index].label.clear();
    chart.series << study.factorKeys;
}

QList<Facet> facetsOf(const Study &study)
{
    if (!study.facets.isEmpty())
        return study.facets;
    Facet whole;
    for (qsizetype index = 0; index < study.systems.size(); ++index)
        whole.labels[index] = study.systems[index].label;
    return {whole};
}

} // namespace dwb
