// The charts of a scan's categories, which are the kinds of question unless another scan is chosen.

#include "analysis/pairing.h"
#include "analysis/scan_measures.h"
#include "core/user_axes.h"
#include "formats/experiment/scan_file.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/scan_captions.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

constexpr QLatin1String categoryFactor("category");

bool hasAnswersTo(const QString &scan, const QList<Episode> &episodes)
{
    return std::ranges::any_of(
        episodes, [&](const Episode &episode) { return !episode.scans.value(scan).counts.isEmpty(); });
}

Result<Scan> scanOfCategoriesIn(const Study &study)
{
    const QString given = study.selection.measure.section('.', 0, 0);
    const QString name = given.isEmpty() ? questionKindScan : given;
    const Scanner *scanner = study.scannerNamed(name);

    if (scanner != nullptr && scanner->scan.answers != AnswerKind::Categories)
        return badInput(Tr::tr("The scan \"%1\" has no categories."), name);
    const QList<Episode> episodes = study.episodes();
    const auto isScanned = [&](const Episode &episode) { return episode.scans.contains(name); };
    if (scanner == nullptr || std::ranges::none_of(episodes, isScanned))
        return badInput(Tr::tr("The scan \"%1\" has not been run on these episodes."), name);
    if (!hasAnswersTo(name, episodes))
        return badInput(Tr::tr("The scan \"%1\" has no answer for these episodes. It asks again for missing "
                               "ones only on request (--retry-missing)."),
                        name);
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

    noteLack(
        report, study.systems, [&](const System &system) { return hasAnswersTo(scan.name, system.episodes); },
        withArgs(Tr::tr("No episode has a value of \"%1\": %2."), scan.name, "%1"), Remedy::Scan);
    report.caption << scanMeasureSentences(study, measuresOfScans({scan}).first());
}

// What a chart says of one category in one system.
struct CategoryFinding
{
    Estimate estimate;
    int n = 0;
    QString text;
};

// The category's share of the answers.
std::optional<CategoryFinding> shareOfCategory(const Study &study, const Scan &scan, const System &system,
                                               const Measure &measure)
{
    const auto finding = [&](const std::optional<Estimate> &share, int n) -> std::optional<CategoryFinding> {
        if (!share)
            return std::nullopt;
        return CategoryFinding{*share, n, withArgs("%1, n = %2", estimateText(study, *share), n)};
    };
    if (scan.unit == ScanUnit::Episode) {
        const ValuesByTask values = meanOf(measure, system.episodes).values;
        return finding(values.share(), values.count());
    }
    PartsByTask parts;
    for (const Episode &episode : coveredByRate(system.episodes)) {
        const QMap<QString, int> counts = episode.scans.value(scan.name).counts;
        parts.add(episode, counts.value(measure.key.section('.', 1)),
                  std::accumulate(counts.begin(), counts.end(), 0));
    }
    return finding(parts.share(), parts.whole());
}

// The resolve rate of the episodes that have the category, less that of the others.
std::optional<CategoryFinding> payoffOfCategory(const Study &study, const Scan & /*scan*/,
                                                const System &system, const Measure &measure)
{
    const auto outcomesAt = [&](double value) {
        const auto isAt = [&](const Episode &episode) { return measure.compute(episode) == value; };
        return valuesOf(episodesWhere(system.episodes, isAt), &Episode::resolved);
    };
    const ValuesByTask with = outcomesAt(1);
    const ValuesByTask without = outcomesAt(0);
    const std::optional<Estimate> lead = unpairedDifference(with, without, true);
    if (!lead)
        return std::nullopt;
    const QString text =
        withArgs(Tr::tr("%1% of %2 resolved with it, %3% of %4 without"), percentText(study, with.average()),
                 with.count(), percentText(study, without.average()), without.count());
    return CategoryFinding{*lead, with.count(), text};
}

struct CategoryCells
{
    QList<ChartCell> cells;
    QList<int> sizes;
};

// One cell for each system and category of which `find` has something to say. The report gets their data.
CategoryCells findCategoryCells(Report &report, const Study &study, const Scan &scan,
                                decltype(shareOfCategory) find)
{
    CategoryCells all;
    for (const System &system : study.systems) {
        for (const Measure &measure : measuresOfScans({scan})) {
            const std::optional<CategoryFinding> found = find(study, scan, system, measure);
            if (!found)
                continue;
            const QString category = measure.key.section('.', 1);
            report.data << datumOf(system, category, found->estimate, found->n);
            ChartCell cell{withLevel(system, categoryFactor, category), found->estimate, found->n};
            cell.mark.description =
                withArgs(QStringLiteral("%1 · %2\n%3"), system.label, titleOfScan(category), found->text);
            cell.mark.datum = report.data.size() - 1;
            cell.mark.episodeIds = idsWhere(coveredByRate(system.episodes), [&](const Episode &episode) {
                return measure.compute(episode) == 1;
            });
            all.cells << cell;
            all.sizes << found->n;
        }
    }
    return all;
}

} // namespace

Report categoriesChart(const Study &study)
{
    const Result<Scan> scan = scanOfCategoriesIn(study);
    if (!scan)
        return {.missing = {{scan.error().message, Remedy::Scan}}};
    Report report;
    const auto [cells, sizes] = findCategoryCells(report, study, *scan, shareOfCategory);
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
    auto [cells, sizes] = findCategoryCells(report, study, *scan, payoffOfCategory);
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

Report beliefsChart(const Study &whole)
{
    Study study = whole;
    study.selection.measure = beliefOutcomeScan;
    study.systems.removeIf(
        [](const System &system) { return userSetupOf(system.runs.first()).falseBeliefs == 0; });
    if (study.systems.isEmpty())
        return {.missing = {{Tr::tr("No user of these runs holds a false belief. One does if an experiment "
                                    "sets false beliefs."),
                             Remedy::NewExperiment}}};
    Report report = categoriesChart(study);
    for (MissingData &missingData : report.missing)
        missingData.scan = beliefOutcomeScan;
    return report;
}

} // namespace dwb
