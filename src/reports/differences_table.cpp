#include "base/language.h"
#include "reports/charting/parts.h"
#include "reports/comparing/findings.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"
#include "reports/differences.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

void addVerdictCell(Table::Row &row, const Study &study, const Difference &difference)
{
    if (!difference.isSignificant()) {
        // An interval is not corrected for the other pairs, so it may leave out zero all the same.
        const Interval interval = intervalOf(difference.estimate).value_or(Interval());
        const bool leavesOutZero = interval.first > 0 || interval.second < 0;
        row.cells << (leavesOutZero ? Tr::tr("Not confirmed") : Tr::tr("Cannot be told apart"));
        return;
    }
    const bool isHigher = valueOf(difference.estimate).value_or(0) > 0;
    const PairNames names = pairNamesOf(study, difference);
    // Without a contrast, a row is read against the system that heads its block.
    QString verdict = isHigher ? Tr::tr("Higher") : Tr::tr("Lower");
    if (study.selection.contrast)
        verdict = Tr::tr("%1 is higher").arg(isHigher ? names.a : names.b);
    row.cells << (difference.isOfOpenSize() ? Tr::tr("%1, size unclear").arg(verdict) : verdict);
    row.isGood = isHigher || study.selection.contrast;
}

// The window names the other side once: in its picker of the contrast, or else above a block of rows.
void mergeSides(Table &table)
{
    table.columns[0].title = Tr::tr("System");
    table.columns.removeAt(1);
    std::ranges::find(table.columns, "difference", &Table::Column::key)->title = Tr::tr("Difference");
    for (Table::Row &row : table.rows)
        row.cells.removeAt(1);
}

Table::Row differenceRow(const Study &study, const Measure &measure, const Difference &difference)
{
    const System &a = study.systems[difference.a];
    const System &b = study.systems[difference.b];
    const Quantity quantity = measure.quantity();
    const QString tasks = QString::number(difference.tasks.size());
    Table::Row row{a.name + " vs " + b.name + macroSuffixOf(study, measure, difference),
                   {study.isForWindow ? pairNamesOf(study, difference).shared : a.label, b.label,
                    withProgress(tasks, difference),
                    withArgs("%1 : %2", difference.onlyA.size(), difference.onlyB.size()),
                    signedText(study, valueOf(difference.estimate), quantity)},
                   toJson(study, difference),
                   episodesBehind(study, difference)};
    row.episodesName = nameOfEpisodesBehind(study, difference);
    addIntervalCell(row, study, {}, intervalOf(difference.estimate), quantity);
    // What could have been found only matters where nothing was. Without a contrast, the names are longer and
    // need the column's room, and the findings below the table give the figure.
    const bool hidesDetectable =
        study.isForWindow && (difference.isSignificant() || !study.selection.contrast);
    row.cells << valueText(study, difference.holmP, Quantity::PValue)
              << (hidesDetectable ? QString() : valueText(study, difference.detectable, quantity));
    row.values["measure"] = measure.keyOfMean();
    if (study.isForWindow)
        addVerdictCell(row, study, difference);
    if (!study.selection.by.isEmpty())
        row.cells.insert(2, study.isForWindow ? titleOfLevel(study, study.selection.by, difference.level)
                                              : difference.level);
    return row;
}

// The window shows the table below the chart, so both must subtract the same way round.
Difference asDrawn(const Study &study, const Difference &difference)
{
    const bool isTurned = study.isForWindow && placementOf(study, difference).system != difference.a;
    return isTurned ? difference.reversed() : difference;
}

QList<Table::Row> differenceRows(const Study &study, const SystemComparison &comparison, bool namesMeasure)
{
    QList<Table::Row> rows;
    QStringList lastHeading;
    for (const Difference &difference : comparison.differences) {
        if (!difference.estimate)
            continue;
        const Difference drawn = asDrawn(study, difference);
        rows << differenceRow(study, comparison.measure, drawn);
        QStringList heading;
        if (namesMeasure)
            heading << comparison.measure.title();
        if (study.isForWindow && !study.selection.contrast)
            heading << Tr::tr("Against %1").arg(study.systems[drawn.b].label);
        if (heading != std::exchange(lastHeading, heading))
            rows.last().heading = heading.join(QStringLiteral(" · "));
    }
    return rows;
}

} // namespace

Report differencesTable(const Study &study)
{
    const Result<QList<SystemComparison>> comparisons = chosenComparisons(study);
    if (!comparisons)
        return refusedComparison(comparisons.error());
    Report report{
        .caption = {Tr::tr("Paired differences, A − B, with shares in points."),
                    Tr::tr("Wins count the tasks on which A, and B, has the higher value. Detectable is the "
                           "least true difference that would be found with 80% power.")}};
    Table &table = report.table;
    table.columns = {{"a", "A", true},
                     {"b", "B", true},
                     {"tasks", Tr::tr("Tasks")},
                     {"wins", Tr::tr("Wins")},
                     {"difference", QStringLiteral("A − B")},
                     {"ci", Tr::tr("95% CI")},
                     {"p", Tr::tr("Holm p")},
                     {"detectable", Tr::tr("Detectable")}};
    if (!study.selection.by.isEmpty())
        table.columns.insert(2, {"by", Tr::tr("Level"), true});
    if (study.isForWindow)
        table.columns.append({"verdict", Tr::tr("Verdict"), true});
    table.valueKeys = {"measure",    "a",      "b",       "tasks", "only_a",  "only_b",
                       "difference", "ci_low", "ci_high", "p",     "p_holm",  "detectable",
                       "by",         "mean_a", "mean_b",  "test",  "interim", "stopped_early"};

    for (const SystemComparison &comparison : *comparisons) {
        // The window names a lone measure in its picker.
        const bool namesMeasure =
            !study.isForWindow || std::ranges::count_if(*comparisons, &SystemComparison::hasEstimates) > 1;
        table.rows << differenceRows(study, comparison, namesMeasure);
        report.findings << findingsOf(study, comparison);
        report.caption << methodSentences(study, comparison);
    }
    report.caption.removeDuplicates();
    if (study.isForWindow)
        mergeSides(table);
    if (study.isForWindow && !table.rows.isEmpty())
        dropEmptyColumns(table);

    noteMissingPairs(report, study, !table.rows.isEmpty());
    return report;
}

Table contrastSummary(const Study &study)
{
    const Result<QList<Pair>> pairs = plannedPairsOf(study);
    if (!pairs || pairs->isEmpty() || !study.selection.contrast)
        return {};
    QList<Difference> differences = compareSystems(study, *pairs, measureNamed("resolved")).differences;
    differences.removeIf(
        [](const Difference &difference) { return !difference.estimate || !difference.means; });
    std::ranges::stable_sort(differences, std::greater(),
                             [](const Difference &difference) { return valueOf(difference.estimate); });
    Table table;
    for (const Difference &difference : std::as_const(differences)) {
        const PairNames names = pairNamesOf(study, difference);
        table.columns = {{"system", Tr::tr("System"), true},
                         {"tasks", Tr::tr("Tasks")},
                         {"b", names.b + " (%)"},
                         {"a", names.a + " (%)"},
                         {"difference", Tr::tr("Difference")},
                         {"ci", Tr::tr("95% CI")},
                         {"verdict", Tr::tr("Verdict"), true}};
        Table::Row row{
            .name = withArgs(QStringLiteral("%1: %2 − %3"), names.shared, names.a, names.b),
            .cells = {names.shared, withProgress(QString::number(difference.tasks.size()), difference)},
            .episodeIds = episodesBehind(study, difference),
            .episodesName = nameOfEpisodesBehind(study, difference)};
        const auto [ofA, ofB] = difference.means.value_or(std::pair(0.0, 0.0));
        row.cells << percentText(study, ofB) << percentText(study, ofA)
                  << signedText(study, valueOf(difference.estimate), Quantity::Share);
        addIntervalCell(row, study, {}, intervalOf(difference.estimate));
        addVerdictCell(row, study, difference);
        table.rows << row;
    }
    return table;
}

} // namespace dwb
