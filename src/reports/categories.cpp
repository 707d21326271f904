// The charts of a scan's categories, which are the kinds of question unless another scan is chosen.

#include "analysis/pairing.h"
#include "analysis/scan_measures.h"
#include "formats/experiment/scan_file.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/scan_captions.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

constexpr QLatin1String categoryFactor("category");

Result<Scan> scanOfCategoriesIn(const Study &study)
{
    const QString given = study.selection.measure.section('.', 0, 0);
    const QString name = given.isEmpty() ? questionKindScan : given;
    const Scanner *scanner = study.scannerNamed(name);
    const auto isScanned = [&](const Episode &episode) {
        return !episode.scans.value(name).counts.isEmpty();
    };
    if (scanner != nullptr && scanner->scan.answers != AnswerKind::Categories)
        return badInput(Tr::tr("The scan \"%1\" has no categories."), name);
    if (scanner == nullptr || std::ranges::none_of(study.episodes(), isScanned))
        return badInput(Tr::tr("The scan \"%1\" has not been run on these episodes."), name);
    return scanner->scan;
}

void addCategoryCells(Report &report, const Study &study, const Scan &scan, const QList<ChartCell> &cells,
                      CellChart plan)
{
    OwnFactor categories{categoryFactor};
    for (const QString &name : scan.choices())
        categories.levels.append({name, titleOfScan(name)});
    plan.scheme = {.own = {categories}, .wishes = {hueWish()}};
    plan.lie = CellChart::Lie::InRows;
    addCells(report, study, cells, plan);
    const auto isAnswered = [&](const Episode &episode) {
        return !episode.scans.value(scan.name).counts.isEmpty();
    };
    noteLack(
        report, study.systems,
        [&](const System &system) { return std::ranges::any_of(system.episodes, isAnswered); },
        withArgs(Tr::tr("No episode has a value of \"%1\": %2."), scan.name, "%1"), Remedy::Scan);
    report.caption << scanMeasureSentences(study, measuresOfScans({scan}).first());
}

ChartCell categoryCell(Report &report, const System &system, const QString &category,
                       const Estimate &estimate, int n, const QString &text)
{
    report.data << datumOf(system, category, estimate, n);
    return {
        withLevel(system, categoryFactor, category),
        estimate,
        n,
        {.description = withArgs(QStringLiteral("%1 · %2\n%3"), system.label, titleOfScan(category), text),
         .datum = report.data.size() - 1}};
}

// The share of the answers that are this category, and how many answers there are.
std::pair<std::optional<Estimate>, int> shareOfAnswers(const Scan &scan, const System &system,
                                                       const Measure &measure)
{
    if (scan.unit == ScanUnit::Episode) {
        const ValuesByTask values = meanOf(measure, system.episodes).values;
        return {values.share(), values.count()};
    }
    PartsByTask parts;
    for (const Episode &episode : coveredByRate(system.episodes)) {
        const QMap<QString, int> counts = episode.scans.value(scan.name).counts;
        parts.add(episode, counts.value(measure.key.section('.', 1)),
                  std::accumulate(counts.begin(), counts.end(), 0));
    }
    return {parts.share(), parts.whole()};
}

QList<qint64> episodesWith(const System &system, const Measure &measure)
{
    return idsWhere(coveredByRate(system.episodes),
                    [&](const Episode &episode) { return measure.compute(episode) == 1; });
}

} // namespace

Report categoriesChart(const Study &study)
{
    const Result<Scan> scan = scanOfCategoriesIn(study);
    if (!scan)
        return {.missing = {{scan.error().message, Remedy::Scan}}};
    Report report;
    QList<ChartCell> cells;
    QList<int> sizes;
    for (const System &system : study.systems) {
        for (const Measure &measure : measuresOfScans({*scan})) {
            const auto [share, n] = shareOfAnswers(*scan, system, measure);
            if (!share)
                continue;
            const QString text = withArgs("%1, n = %2", estimateText(study, *share), n);
            cells << categoryCell(report, system, measure.key.section('.', 1), *share, n, text);
            cells.last().mark.episodeIds = episodesWith(system, measure);
            sizes << n;
        }
    }
    const EnumArray<ScanUnit, QString> titles{
        {Tr::tr("Episodes (%)"), Tr::tr("Turns (%)"), Tr::tr("Questions (%)")}};
    report.caption << withArgs(Tr::tr("The share of each answer to “%1”, with 95% intervals over tasks. Each "
                                      "system has n = %2 answers."),
                               titleOfScan(scan->name), rangeText(sizes));
    if (scan->unit == ScanUnit::Question)
        report.caption << Tr::tr("Questions are counted by rule.");
    addCategoryCells(report, study, *scan, cells, {.values = {titles[scan->unit], Scale::Share}});
    return report;
}

Report payoffChart(const Study &study)
{
    const Result<Scan> scan = scanOfCategoriesIn(study);
    if (!scan)
        return {.missing = {{scan.error().message, Remedy::Scan}}};
    Report report;
    QList<ChartCell> cells;
    QList<int> sizes;
    for (const System &system : study.systems) {
        for (const Measure &measure : measuresOfScans({*scan})) {
            const auto outcomesAt = [&](double value) {
                const auto isAt = [&](const Episode &episode) { return measure.compute(episode) == value; };
                return valuesOf(episodesWhere(system.episodes, isAt), &Episode::resolved);
            };
            const ValuesByTask with = outcomesAt(1);
            const ValuesByTask without = outcomesAt(0);
            const std::optional<Estimate> lead = unpairedDifference(with, without, true);
            if (!lead)
                continue;
            const QString text = withArgs(Tr::tr("%1% of %2 resolved with it, %3% of %4 without"),
                                          percentText(study, with.average()), with.count(),
                                          percentText(study, without.average()), without.count());
            cells << categoryCell(report, system, measure.key.section('.', 1), *lead, with.count(), text);
            cells.last().mark.episodeIds = episodesWith(system, measure);
            sizes << with.count();
        }
    }
    report.caption << withArgs(
        Tr::tr("For each answer to “%1”, the resolve rate of the episodes that have it (n = %2) "
               "less that of the others, with Newcombe's 95% intervals."),
        titleOfScan(scan->name), rangeText(sizes));
    report.caveats << Tr::tr(
        "This is a correlation, and need not be an effect: the two groups are different tasks.");
    paleSmallCells(report, cells);
    const Axis axis{Tr::tr("Resolved with it, less without (points)") + '\n'
                        + Tr::tr("A correlation, not an effect"),
                    Scale::Share};
    addCategoryCells(report, study, *scan, cells, {.values = axis, .marks = Marks::Points});
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
