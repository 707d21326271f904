#include "reports/by_factors.h"
#include "base/language.h"
#include "reading/factor_names.h"
#include "reports/charting/parts.h"
#include "reports/comparing/corrections.h"
#include "reports/comparing/scan_captions.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

bool showsCorrected(const Study &study, const Measure &measure)
{
    return study.selection.corrects && canBeCorrected(measure);
}

std::optional<Estimate> estimateOfCell(const Study &study, const System &system, const Measure &measure,
                                       const ValuesByTask &values)
{
    if (!showsCorrected(study, measure))
        return measure.isShare() ? values.share() : values.mean();
    const std::optional<CorrectedMean> corrected = correctedMeanOf(study, system, measure);
    return corrected ? std::optional(corrected->estimate) : std::nullopt;
}

// The study as far as it has corrected values, with a system for each mark. The report is told of the rest.
Study correctedPartOf(Study study, const Measure &measure, Report &report)
{
    QList<System> parts = splitByTasks(study);
    parts.removeIf([&](const System &part) { return meanOf(measure, part.episodes).values.count() == 0; });
    QStringList unscanned;
    QStringList unlabelled;
    study.systems.clear();
    for (const System &part : std::as_const(parts)) {
        const QString title =
            part.partTitle.isEmpty() ? part.label : withArgs("%1 (%2)", part.label, part.partTitle);
        if (correctedMeanOf(study, part, measure))
            study.systems << part;
        else if (isScannedInPart(part, measure))
            unscanned << title;
        else
            unlabelled << title;
    }
    const auto note = [&](const QString &sentence, Remedy remedy) {
        report.caveats << sentence;
        report.missing.append({sentence, remedy});
    };
    if (!unscanned.isEmpty())
        note(Tr::tr("Not all episodes are scanned, so there is no corrected value: %1.")
                 .arg(listOf(unscanned)),
             Remedy::Scan);
    if (!unlabelled.isEmpty())
        note(
            withArgs(Tr::tr("Fewer than %1 labels from a random sample, so there is no corrected value: %2."),
                     fewestLabels, listOf(unlabelled)),
            Remedy::None);
    for (const QString &warning : study.labels.warnings)
        report.missing.append({warning});
    return study;
}

// The rate or the mean as the table of results has it. Its datum goes to the report even if there is no cell.
std::optional<ChartCell> measuredCell(Report &report, const Study &study, const System &system,
                                      const Measure &measure, const QString &group)
{
    const bool isRate = measure.key == "resolved";
    const Mean mean =
        isRate ? Mean{valuesOf(system.episodes, measure.counted())} : meanOf(measure, system.episodes);
    const ValuesByTask &values = mean.values;
    const std::optional<Estimate> found = estimateOfCell(study, system, measure, values);
    const Quantity quantity = measure.quantity();
    report.data << datumOf(system, group, found, values.count(), quantity);
    report.data.last().isLowerBound = mean.isLowerBound;
    if (!found)
        return std::nullopt;

    const Estimate estimate = found->hasInterval() ? *found : exactly(found->value);
    const auto bounded = [&](const QString &text) { return mean.isLowerBound ? asLowerBound(text) : text; };
    Mark mark{.label = bounded(valueText(study, estimate.value, quantity)),
              .description = system.labelWithPart() + '\n',
              .datum = report.data.size() - 1};
    if (measure.key == "resolved") {
        const auto resolved = std::ranges::count(system.episodes, std::optional(true), &Episode::resolved);
        mark.description += rateText(study, {values.count(), static_cast<int>(resolved), found});
        mark.episodeIds = idsWhere(system.episodes, verdictOf);
    } else {
        mark.description += withArgs("%1: %2, n = %3", axisOf(measure).title,
                                     bounded(estimateText(study, estimate, quantity)), values.count());
        // A scan's mark leads to the episodes in which it found something.
        const auto isHit = [&](const Episode &episode) { return measure.compute(episode) > 0; };
        if (!measure.scan.isEmpty())
            mark.episodeIds = idsWhere(coveredByRate(system.episodes), isHit);
        if (mark.episodeIds.isEmpty())
            mark.episodeIds = idsWhere(coveredByRate(system.episodes), &Episode::id);
    }
    const int n = values.hasRepeats() ? static_cast<int>(values.values().size()) : values.count();
    return ChartCell{system, estimate, n, mark, values.hasRepeats()};
}

// "n = 193–194 (<15 min), 259–261 (15–60 min)", or one range where the parts are many.
QString sizesSentence(const QList<ChartCell> &cells)
{
    constexpr qsizetype mostListed = 4;
    QStringList parts;
    QHash<QString, QList<int>> sizes;
    QList<int> all;
    for (const ChartCell &cell : cells) {
        parts << cell.system.partTitle;
        sizes[cell.system.partTitle] << cell.n;
        all << cell.n;
    }
    parts.removeDuplicates();
    QStringList listed;
    for (const QString &part : std::as_const(parts))
        listed << withArgs("%1 (%2)", rangeText(sizes[part]), part);
    return (std::ranges::any_of(cells, &ChartCell::hasRepeats)
                ? Tr::tr("The marks are of these numbers of tasks: %1.")
                : Tr::tr("Each mark has n = %1."))
        .arg(parts.size() > mostListed ? rangeText(all) : listed.join(", "));
}

// A scan may have answers for fewer episodes than are graded.
QString answeredSentence(const Report &report)
{
    QList<int> counts;
    for (const Datum &datum : report.data) {
        if (datum.value)
            counts << datum.n;
    }
    return Tr::tr("Each mark rests on n = %1 episodes with an answer.").arg(rangeText(counts));
}

// "Resolved (%) by model and condition."
QString subjectOf(const QString &measure, const Roles &roles)
{
    QStringList factors;
    for (const QString &factor : roles.x + roles.hue + roles.facet)
        factors << factorInSentence(factor, factorTitle(factor));
    factors.removeDuplicates();
    return withArgs(Tr::tr("%1 by %2."), measure, joinedWithAnd(factors));
}

// Gold and empty have no model, and would keep all others from being shown by their factors.
void leaveOutCalibration(Report &report, QList<ChartCell> &cells)
{
    const auto calibrates = [](const ChartCell &cell) { return cell.system.runs.first().calibrates(); };
    QList<System> others;
    QStringList agents;
    for (const ChartCell &cell : std::as_const(cells)) {
        if (calibrates(cell))
            agents << cell.system.runs.first().agent;
        else
            others << cell.system;
    }
    if (agents.isEmpty() || !goByFactors(others))
        return;
    cells.removeIf(calibrates);
    agents.removeDuplicates();
    report.caption << Tr::tr("Left out, since they only calibrate the tasks: %1.").arg(agents.join(", "));
}

Report measureChart(const Study &study, const Measure &measure, const QStringList &split,
                    const QString &group)
{
    Report report;
    QList<ChartCell> cells;
    for (const System &system : splitByTasks(study, split)) {
        if (const std::optional<ChartCell> cell = measuredCell(report, study, system, measure, group))
            cells << *cell;
    }
    leaveOutCalibration(report, cells);
    CellChart plan{axisOf(measure)};
    if (measure.kind == Measure::Kind::Scale) {
        plan.marks = Marks::Points;
        plan.values = {.title = plan.values.title, .low = lowestScore, .high = highestScore, .isFixed = true};
    }
    addCellsByFactors(report, study, cells, plan);
    if (study.isForWindow)
        report.table =
            tableOfCells(study, cells, report.data,
                         measure.quantity() == Quantity::Share ? Tr::tr("%1 (%)").arg(measure.title())
                                                               : axisOf(measure).title);
    return report;
}

} // namespace

void addCellsByFactors(Report &report, const Study &study, QList<ChartCell> cells, CellChart plan)
{
    if (cells.isEmpty())
        return;
    paleSmallCells(report, cells);
    plan.scheme = usualScheme(study);
    plan.lie = CellChart::Lie::AsNamesNeed;
    QList<System> items;
    for (const ChartCell &cell : std::as_const(cells))
        items << cell.system;
    const Arrangement arrangement = arrange(study, items, plan.scheme);
    const bool isSplit = !cells.first().system.part.isEmpty();
    plan.notesSizes =
        isSplit && isEpisodeFactor(arrangement.x.factors.value(0)) && arrangement.facet.levels.size() == 1;
    addCells(report, study, cells, plan);
    report.givesSizes = true;
    if (isSplit && !plan.notesSizes)
        report.caption << sizesSentence(cells);
}

Table tableOfCells(const Study &study, QList<ChartCell> cells, const QList<Datum> &data, const QString &title)
{
    constexpr qsizetype mostSideBySide = 4;
    QStringList parts;
    for (const ChartCell &cell : cells)
        parts << cell.system.partTitle;
    parts.removeDuplicates();
    const QList<Level> order = systemsAsLevels(study, study.systems);
    std::ranges::stable_sort(cells, {}, [&](const ChartCell &cell) {
        return std::ranges::find(order, cell.system.name, &Level::name);
    });
    const bool isWide = parts.size() > 1 && parts.size() <= mostSideBySide;

    Table table{.columns = {{"system", Tr::tr("System"), true}}};
    for (const QString &part : isWide ? parts : QStringList{title})
        table.columns << Table::Column{part, part} << Table::Column{"ci", Tr::tr("95% CI")}
                      << Table::Column{"n", Tr::tr("Tasks")};
    QHash<QString, qsizetype> rowOfLabel;
    for (const ChartCell &cell : cells) {
        const QString label = isWide ? cell.system.label : cell.system.labelWithPart();
        if (!rowOfLabel.contains(label)) {
            rowOfLabel[label] = table.rows.size();
            table.rows.append(
                {.name = label, .cells = QStringList(table.columns.size(), numberText(study, {}, 0))});
        }
        Table::Row figures;
        const Datum &datum = data[cell.mark.datum];
        addIntervalCell(figures, study, {}, datum.interval, datum.quantity);
        Table::Row &row = table.rows[rowOfLabel[label]];
        const qsizetype column = 1 + 3 * (isWide ? parts.indexOf(cell.system.partTitle) : 0);
        row.cells[0] = label;
        row.cells[column] = cell.mark.label;
        row.cells[column + 1] = figures.cells.first();
        row.cells[column + 2] = QString::number(cell.n);
        row.values[table.columns[column].key] = cell.estimate.value;
        row.episodeIds << cell.mark.episodeIds;
    }
    return table;
}

Report customChart(const Study &study)
{
    const QString &key = study.selection.measure;
    const Result<Measure> found = measureIn(study, key.isEmpty() ? "resolved" : key);
    if (!found)
        return {.missing = {{found.error().message}}};
    const Measure measure = countedAlike(*found, study.episodes());
    Report report = measureChart(study, measure, {},
                                 mappedTaskFactors(study).isEmpty() ? measure.keyOfMean() : QString());

    QStringList opening{subjectOf(axisOf(measure).title, report.roles)};
    const bool isCorrected = showsCorrected(study, measure);
    const Study drawn = isCorrected ? correctedPartOf(study, measure, report) : study;
    if (isCorrected && measure.kind == Measure::Kind::Scale)
        opening << scoreSentence(study, scoredCounts(study), false) << correctionSentence(drawn, measure);
    else if (isCorrected)
        opening << correctionSentence(drawn, measure);
    else if (measure.isShare())
        opening << intervalSentence(study);
    else if (measure.kind == Measure::Kind::Scale)
        opening << scoreSentence(study, scoredCounts(study));
    else
        opening << Tr::tr("Means have 95% bootstrap intervals over tasks.");
    if (measure.hasCounter())
        opening << counterSentence(study, bestCounter(study.episodes()));
    report.caption = opening + report.caption;
    if (!measure.scan.isEmpty())
        report.caveats << answeredSentence(report) << scanMeasureSentences(drawn, measure, isCorrected);
    if (measure.key != "resolved" && measure.kind != Measure::Kind::Scale && !isCorrected)
        report.caveats << boundSentence(study, measure);
    if (const Scanner *scanner = study.scannerNamed(measure.scan);
        scanner != nullptr && scanner->scan.unit != ScanUnit::Episode && measure.isShare())
        report.caveats << Tr::tr("An episode counts if any of its turns or questions does.");

    noteLack(
        report, study.systems,
        [&](const System &system) { return meanOf(measure, system.episodes).values.count() > 0; },
        withArgs(Tr::tr("No episode has a value of \"%1\": %2."), measure.key, "%1"),
        measure.scan.isEmpty() ? Remedy::None : Remedy::Scan);
    return report;
}

Report difficultyChart(const Study &study)
{
    Report report = measureChart(study, measureNamed("resolved"), {difficultyFactor}, {});
    report.caption =
        QStringList{Tr::tr("Resolve rate by the difficulty of the task."), intervalSentence(study)}
        + report.caption;
    noteUngraded(report, study);
    noteLack(
        report, study.systems,
        [](const System &system) {
            return system.episodes.isEmpty()
                   || std::ranges::any_of(
                       system.episodes, [](const Episode &episode) { return !episode.difficulty.isEmpty(); });
        },
        Tr::tr("No suite gives the difficulty of their tasks: %1."), Remedy::AddTasks);
    return report;
}

} // namespace dwb
