#include "base/language.h"
#include "reports/charting/axes.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/comparing/findings.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

QString withProgress(const QString &text, const Difference &difference)
{
    if (difference.isInterim())
        return Tr::tr("%1 (interim)").arg(text);
    return difference.progress == RunProgress::Stopped ? Tr::tr("%1 (stopped early)").arg(text) : text;
}

void noteTooFew(Report &report, const Study &study, bool hasPairs)
{
    noteUngraded(report, study);
    if (!hasPairs)
        report.missing.append(
            {report.findings.value(0,
                                   Tr::tr("A difference needs two systems that have graded the same task.")),
             Remedy::ChooseRuns});
}

Report refusalOf(const Error &error)
{
    return {.missing = {{error.message, Remedy::ChooseRuns}}};
}

// What tells its macros from those of the same pair in another measure or level.
QString suffixOf(const Study &study, const Measure &measure, const Difference &difference)
{
    return (measure.key == "resolved" ? "" : ' ' + measure.keyOfMean())
           + (splitsTasks(study) ? ", " + difference.level : "");
}

// The two sides of a pair. Those of a contrast are its levels, and what they share is said once.
struct PairNames
{
    QString a;
    QString b;
    QString shared;
};

PairNames pairNamesOf(const Study &study, const Difference &difference)
{
    const QString a = study.systems[difference.a].label;
    const std::optional<Contrast> &contrast = study.selection.contrast;
    if (!contrast)
        return {a, study.systems[difference.b].label, a};
    PairNames names{titleOfLevel(study, contrast->factor, contrast->a),
                    titleOfLevel(study, contrast->factor, contrast->b)};
    const QString between = QStringLiteral(" · ");
    QStringList shared = a.split(between);
    shared.removeOne(names.a);
    names.shared = shared.isEmpty() ? Tr::tr("Both runs") : shared.join(between);
    return names;
}

// The rates of these episodes are not the runs' own, so their name must say how they were picked.
QString nameOfEpisodesBehind(const Study &study, const Difference &difference)
{
    const bool differAnywhere = !difference.onlyA.isEmpty() || !difference.onlyB.isEmpty();
    const QString form =
        differAnywhere ? Tr::tr("Only where they differ: %1 and %2") : Tr::tr("Shared tasks: %1 and %2");
    const QString name = withArgs(form, study.systems[difference.a].label, study.systems[difference.b].label);
    return splitsTasks(study) ? name + ", " + difference.level : name;
}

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
    Table::Row row{a.name + " vs " + b.name + suffixOf(study, measure, difference),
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

// How one difference is drawn: `system` less `base`, in a row under a heading.
struct Placement
{
    qsizetype system = 0;
    qsizetype base = 0;
    QString heading;
    QString label;
};

Placement placementOf(const Study &study, const Difference &difference)
{
    const QString a = study.systems[difference.a].label;
    const QString b = study.systems[difference.b].label;
    const std::optional<Contrast> &contrast = study.selection.contrast;
    const QString level = titleOfLevel(study, study.selection.by, difference.level);
    if (contrast) {
        const PairNames names = pairNamesOf(study, difference);
        const QString heading = withArgs(QStringLiteral("%1 − %2"), names.a, names.b);
        if (splitsTasks(study))
            return {difference.a, difference.b, names.shared, level};
        return {difference.a, difference.b, heading, names.shared};
    }
    if (splitsTasks(study))
        return {difference.a, difference.b, withArgs(QStringLiteral("%1 − %2"), a, b), level};
    return {difference.b, difference.a, Tr::tr("Against %1").arg(a), b};
}

void addDifference(Report &report, const Study &study, const Measure &measure, const Difference &difference,
                   const Placement &place, qsizetype row)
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
    const QString group = "minus " + study.systems[place.base].name + suffixOf(study, measure, difference);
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

// Both give the row of each difference.
QList<qsizetype> addRowsOfPairs(Panel &panel, const Study &study, const QList<Difference> &differences)
{
    QList<qsizetype> rows;
    QString heading;
    for (const Difference &difference : differences) {
        const Placement place = placementOf(study, difference);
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
        return refusalOf(comparisons.error());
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
    noteTooFew(report, study, !sizes.isEmpty());
    return report;
}

Report differencesTable(const Study &study)
{
    const Result<QList<SystemComparison>> comparisons = chosenComparisons(study);
    if (!comparisons)
        return refusalOf(comparisons.error());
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

    noteTooFew(report, study, !table.rows.isEmpty());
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
