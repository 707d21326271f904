#include "reports/comparing/panelling.h"

#include "reading/factor_names.h"

namespace dwb {
namespace {

QList<Style> stylesOf(qsizetype count)
{
    QList<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return stylesFor(places);
}

Style styleOfLevel(const QString &factor, const QStringList &levels, qsizetype index)
{
    const QHash<QString, quint32> ofConditions{{nameOf(Condition::FirstMessageOnly), colours::firstMessage},
                                               {nameOf(Condition::Dialogue), colours::dialogue},
                                               {nameOf(Condition::FullIssue), colours::fullIssue}};
    const Style style = stylesOf(levels.size())[index];
    if (factor == conditionFactor && ofConditions.contains(levels[index]))
        return {ofConditions[levels[index]], style.shape};
    return style;
}

// For each run, its levels of these factors.
QStringList titlesBy(const QStringList &factors, const QList<Run> &runs)
{
    QStringList titles(runs.size());
    for (const QString &factor : factors) {
        const QStringList levels = levelOfEach(factor, runs);
        for (qsizetype index = 0; index < runs.size(); ++index) {
            if (!levels[index].isEmpty())
                titles[index] += (titles[index].isEmpty() ? QString() : QStringLiteral(" · "))
                                 + levelTitle(factor, levels[index]);
        }
    }
    return titles;
}

Panelling inOnePanel(const Study &study)
{
    Panelling panelling{.headings = {QString()}};
    for (const System &system : study.systems) {
        panelling.places.append({0, panelling.series.size()});
        panelling.series.append({system.label, system.style, columnForm(study.systems.size())});
    }
    return panelling;
}

// Absent if the factors do not give each system a place of its own.
std::optional<Panelling> byFactors(const QList<Run> &runs, QStringList factors)
{
    const QString hue = factors.contains(conditionFactor) ? QString(conditionFactor) : factors.last();
    factors.removeOne(hue);
    const QStringList headings = titlesBy(factors, runs);

    Panelling panelling;
    const QStringList hues = levelsAmong(hue, runs);
    for (qsizetype index = 0; index < hues.size(); ++index)
        panelling.series.append(
            {levelTitle(hue, hues[index]), styleOfLevel(hue, hues, index), columnForm(hues.size())});
    const QStringList hueOfRun = levelOfEach(hue, runs);
    QSet<std::pair<qsizetype, qsizetype>> taken;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const QString &heading = headings[index];
        if (!panelling.headings.contains(heading))
            panelling.headings << heading;
        const Panelling::Place place{panelling.headings.indexOf(heading), hues.indexOf(hueOfRun[index])};
        if (heading.isEmpty() || place.series < 0 || taken.contains({place.panel, place.series}))
            return std::nullopt;
        taken.insert({place.panel, place.series});
        panelling.places << place;
    }
    return panelling;
}

} // namespace

Panelling panellingOf(const Study &study)
{
    const Selection &selection = study.selection;
    // What the user has said of single systems, and the mark of a stopped one, need a legend of systems.
    const auto needsOwnLabel = [&](const System &system) {
        return selection.labels.contains(system.name) || selection.colours.contains(system.name)
               || selection.order.contains(system.name)
               || progressOf(system.episodes) == RunProgress::Stopped;
    };
    if (selection.groupBy != GroupBy::Run || std::ranges::any_of(study.systems, needsOwnLabel))
        return inOnePanel(study);
    const QList<Run> runs = study.leadingRuns();
    const QStringList factors = varyingFactors(runs);
    if (factors.size() < 2 || runs.size() <= 2)
        return inOnePanel(study);
    return byFactors(runs, factors).value_or(inOnePanel(study));
}

void styleByFactors(Study &study)
{
    const QList<Run> runs = study.leadingRuns();
    const QStringList factors = varyingFactors(runs);
    if (study.selection.groupBy != GroupBy::Run || columnForm(runs.size()) == Form::Bar || factors.size() < 2)
        return;
    const QStringList hueOfRun = titlesBy(factors.first(1), runs);
    const QStringList shapeOfRun = titlesBy(factors.mid(1), runs);
    QStringList hues = hueOfRun;
    hues.removeDuplicates();
    QStringList shapes = shapeOfRun;
    shapes.removeDuplicates();
    const QList<Style> ofHues = stylesOf(hues.size());
    const QList<Style> ofShapes = stylesOf(shapes.size());
    for (qsizetype index = 0; index < runs.size(); ++index) {
        System &system = study.systems[index];
        system.style.colour =
            study.selection.colours.value(system.name, ofHues[hues.indexOf(hueOfRun[index])].colour);
        system.style.shape = ofShapes[shapes.indexOf(shapeOfRun[index])].shape;
    }

    // Keys serve only if each colour and shape means one thing, and the user has not chosen others.
    const bool isPlain = study.selection.colours.isEmpty() && study.selection.labels.isEmpty()
                         && !hues.contains(QString()) && !shapes.contains(QString());
    if (!isPlain || hues.size() > Style::colourCount || shapes.size() > Style::shapeCount)
        return;
    for (qsizetype index = 0; index < hues.size(); ++index)
        study.factorKeys.append({hues[index], {ofHues[index].colour}, Form::Point, true});
    for (qsizetype index = 0; index < shapes.size(); ++index)
        study.factorKeys.append({shapes[index], {colours::grey, ofShapes[index].shape}, Form::Point, true});
}

void useFactorKeys(Chart &chart, const Study &study)
{
    QSet<qsizetype> drawn;
    for (const Panel &panel : std::as_const(chart.panels)) {
        for (const Mark &mark : panel.marks)
            drawn << mark.series;
    }
    const qsizetype count = study.systems.size();
    for (qsizetype index = 0; index < count; ++index) {
        const System &system = study.systems[index];
        const bool isOfSystem = chart.series.value(index).label == system.label && drawn.contains(index);
        if (!isOfSystem || progressOf(system.episodes) == RunProgress::Stopped)
            return;
    }
    if (study.factorKeys.isEmpty() || study.factorKeys.size() >= count)
        return;
    for (qsizetype index = 0; index < count; ++index)
        chart.series[index].label.clear();
    chart.series << study.factorKeys;
}

} // namespace dwb
