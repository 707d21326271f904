#include "base/language.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/comparing/findings.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"
#include "reports/differences.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

void addDifference(Report &report, const Study &study, const Measure &measure, const Difference &difference,
                   const PairPlacement &place, qsizetype row)
{
    Panel &panel = report.chart.panels.first();
    Estimate lead = difference.estimate.value_or(Estimate());
    if (place.system != difference.a)
        lead = lead.negated();
    Category &category = panel.y.categories[row];
    category = {withProgress(category.label, difference),
                valueText(study, difference.holmP, Quantity::PValue)};
    panel.marks.append(
        {place.system,
         lead,
         slotIn(row, 0, 1),
         {},
         nameOfEpisodesBehind(study, difference) + '\n' + findingOf(study, measure, difference),
         episodesBehind(study, difference),
         report.data.size()});

    const System &system = study.systems[place.system];
    const QString group =
        "minus " + study.systems[place.base].name + macroSuffixOf(study, measure, difference);
    const auto tasks = static_cast<int>(difference.tasks.size());
    Datum ofP = datumOf(system, group + ", p_holm", {}, tasks, Quantity::PValue);
    ofP.value = difference.holmP;
    for (Datum datum : {datumOf(system, group, lead, tasks, measure.quantity()), ofP}) {
        if (splitsTasks(study))
            datum.levels[study.selection.by] = difference.level;
        datum.isOfStoppedRun = difference.progress == RunProgress::Stopped;
        report.data << datum;
    }
}

// This and the next function return the row of each difference.
QList<qsizetype> addRowsOfPairs(Panel &panel, const Study &study, const QList<Difference> &differences)
{
    QList<qsizetype> rows;
    QString heading;
    for (const Difference &difference : differences) {
        const PairPlacement place = placementOf(study, difference);
        if (place.heading != heading)
            addRow(panel, {.label = place.heading, .isHeading = true});
        heading = place.heading;
        rows << addRow(panel, {place.label});
    }
    return rows;
}

// All are set against one system, so the others can stand in blocks, under shorter labels.
QList<qsizetype> addRowsOfOthers(Panel &panel, const Study &study, const QList<Difference> &differences)
{
    if (differences.isEmpty())
        return {};
    addRow(panel, {.label = placementOf(study, differences.first()).heading, .isHeading = true});
    QList<System> others;
    for (const Difference &difference : differences)
        others << study.systems[difference.b];
    return addSystemRows(panel, study, others, [](const System &) { return 0.0; });
}

Axis differenceAxis(const Measure &measure)
{
    if (measure.quantity() == Quantity::Share)
        return {Tr::tr("Difference (points)"), Scale::Share};
    return {measure.quantity() == Quantity::Money ? Tr::tr("Difference (US$)") : Tr::tr("Difference")};
}

} // namespace

Report differencesChart(const Study &study)
{
    constexpr qsizetype mostForAllPairs = 5;
    const Result<QList<SystemComparison>> comparisons = chosenComparisons(study);
    if (!comparisons)
        return refusedComparison(comparisons.error());
    const SystemComparison &comparison = comparisons->first();
    const Measure &measure = comparison.measure;
    const bool isPlanned = study.selection.contrast || splitsTasks(study);
    const bool drawsOnlyFirst = !study.selection.contrast && study.systems.size() > mostForAllPairs;

    const QString opening =
        isPlanned ? Tr::tr("Paired differences in %1.")
                  : Tr::tr("Paired differences in %1: each row's system less the one that heads it.");
    Report report{.caption = QStringList{opening.arg(withinSentence(measure.title()))}
                             + methodSentences(study, comparison),
                  .findings = findingsOf(study, comparison)};
    for (const Style &style : ownStylesOf(study.systems))
        report.chart.series.append({{}, style});
    Axis axis = differenceAxis(measure);
    // Split by the tasks, the rows no longer say which way a contrast goes.
    if (const std::optional<Contrast> &contrast = study.selection.contrast; contrast && splitsTasks(study))
        axis.title = withArgs(QStringLiteral("%1: %2 − %3"), axis.title,
                              titleOfLevel(study, contrast->factor, contrast->a),
                              titleOfLevel(study, contrast->factor, contrast->b));
    report.chart.panels.append({.x = axis, .y = rowAxis(Tr::tr("Holm p"))});

    QList<Difference> drawn = comparison.differences;
    drawn.removeIf([](const Difference &difference) { return !difference.estimate; });
    const qsizetype first = drawn.value(0).a;
    drawn.removeIf([&](const Difference &difference) { return drawsOnlyFirst && difference.a != first; });
    Panel &panel = report.chart.panels.first();
    const QList<qsizetype> rows = drawsOnlyFirst && !isPlanned ? addRowsOfOthers(panel, study, drawn)
                                                               : addRowsOfPairs(panel, study, drawn);
    QList<int> sizes;
    for (const Difference &difference : std::as_const(drawn)) {
        addDifference(report, study, measure, difference, placementOf(study, difference), rows[sizes.size()]);
        sizes << static_cast<int>(difference.tasks.size());
    }
    if (drawsOnlyFirst && study.isForWindow)
        report.missing.append({Tr::tr("Only the pairs with the first system are drawn. The table has all.")});
    else if (drawsOnlyFirst)
        report.caption << Tr::tr("Only the pairs with the first system are drawn.");
    report.caption << Tr::tr("Each row is on n = %1 tasks.").arg(rangeText(sizes));
    fitAxis(report.chart, &Panel::x);
    noteMissingPairs(report, study, !sizes.isEmpty());
    return report;
}

} // namespace dwb
