#include "reports/comparing/panelling.h"

#include "reading/factor_names.h"
#include "reports/comparing/factor_styles.h"

namespace dwb {
namespace {

Style styleOfLevel(const QString &factor, const QStringList &levels, qsizetype index)
{
    const std::optional<Condition> condition = fromName<Condition>(levels[index]);
    if (factor != conditionFactor || !condition)
        return firstStyles(levels.size())[index];
    // These three differ in lightness, so they need no hatching in grey.
    Style style = styleOfCondition(*condition);
    style.hatch = 0;
    return style;
}

Panelling inOnePanel(const Study &study)
{
    // Bars of one colour could not be told apart on a screen, which has no hatching.
    QSet<quint32> colours;
    for (const System &system : study.systems)
        colours << system.style.colour;
    const Form form = colours.size() == study.systems.size() ? columnForm(study.systems.size()) : Form::Point;

    Panelling panelling{.headings = {QString()}};
    for (const System &system : study.systems) {
        panelling.places.append({0, panelling.series.size()});
        panelling.series.append({system.label, system.style, form});
    }
    return panelling;
}

// Absent if the factors do not give each system a place of its own.
std::optional<Panelling> byFactors(const QList<Run> &runs, QStringList factors)
{
    const QString hue = factors.contains(conditionFactor) ? QString(conditionFactor) : factors.last();
    factors.removeOne(hue);
    const QStringList headings = titlesByLevels(factors, runs);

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

} // namespace dwb
