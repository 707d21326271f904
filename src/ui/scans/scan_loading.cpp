#include "ui/scans/scan_loading.h"

#include "reading/factor_names.h"
#include "reports/kinds.h"
#include "store/scans.h"

namespace dwb {
namespace {

// Of the runs that have answers, so that baselines without a dialogue leave no empty places.
Exhibit exhibitOfScan(const ScanPlan &plan, const SharedSelection &selection)
{
    const Scan &scan = plan.scanner.scan;
    Exhibit exhibit{.kind = scan.answers == AnswerKind::Categories ? "categories" : "custom",
                    .selection = {.difficulty = selection.difficulty,
                                  .repo = selection.repo,
                                  .tag = selection.tag,
                                  .measure = scan.name}};
    QSet<qint64> answered;
    for (const Episode &episode : plan.chosen.episodes) {
        if (!episode.scans.value(scan.name).level.isEmpty())
            answered << episode.runId;
    }
    QList<Run> runs = plan.chosen.runs.values();
    std::ranges::sort(runs, {}, &Run::place);
    for (const Run &run : std::as_const(runs)) {
        if (answered.contains(run.id))
            exhibit.selection.runs << run.name;
    }
    return exhibit;
}

} // namespace

Result<EpisodeChoice> choiceWithin(Database &database, const SharedSelection &selection, const QString &query)
{
    QList<qint64> runIds;
    for (const Run &run : selection.runsAmong(DWB_TRY(loadFilterChoices(database)).runs))
        runIds << run.id;
    return EpisodeChoice{{runIds, selection.difficulty, selection.repo, selection.tag}, query};
}

Result<ScanOutlook> loadScanOutlook(Workspace &workspace, Database &database, ScanRequest request,
                                    const SharedSelection &selection, bool withForecast)
{
    constexpr qsizetype mostEvidence = 300;
    request.choice = DWB_TRY(choiceWithin(database, selection, request.choice.query));
    const ScanPlan plan = DWB_TRY(planScan(workspace, database, request));
    const Scanner current = DWB_TRY(findCurrentScanner(database, request.scan.name)).value_or(Scanner());
    // Until the new prompts have been tried, the answers that count stay in view.
    const bool keepsCurrent = plan.scanner.id == 0 && plan.scanner.hasOnlyOtherPromptsThan(current);
    const Scanner &shown = keepsCurrent ? current : plan.scanner;
    ScanOutlook outlook{.scan = request.scan,
                        .isCurrent = current.key == shown.key,
                        .hasPending = !plan.pending.isEmpty(),
                        .warnings = plan.warnings};
    if (withForecast)
        outlook.forecast = describe(plan, DWB_TRY(forecastScan(database, plan)));
    outlook.evidence = DWB_TRY(loadEvidence(database, shown, plan.chosen, mostEvidence));
    const QHash<qint64, QString> titles = titlesOfRuns(plan.chosen);
    for (const Run &run : plan.chosen.runs)
        outlook.titleOfRun[run.name] = titles[run.id];
    outlook.exhibit = exhibitOfScan(plan, selection);
    if (outlook.isCurrent && !outlook.exhibit.selection.runs.isEmpty()) {
        const FilterChoices choices = DWB_TRY(loadFilterChoices(database));
        outlook.chart = DWB_TRY(loadShownReport(database, outlook.exhibit, choices));
        // The page has no control for that, and Compare has.
        outlook.chart.hasUnsharedTasks = false;
        if (!request.choice.query.trimmed().isEmpty())
            outlook.chart.warnings.prepend(
                Tr::tr("The chart has all answers of these runs, whatever the query."));
    }
    return outlook;
}

QHash<qint64, QString> titlesOfRuns(const ChosenEpisodes &chosen)
{
    // Runs without a dialogue have nothing to show, and would only lengthen the others' titles.
    QSet<qint64> withDialogues;
    for (const Episode &episode : chosen.episodes) {
        if (episode.measures)
            withDialogues << episode.runId;
    }
    QHash<qint64, QString> titles;
    QList<Run> runs;
    for (const Run &run : chosen.runs) {
        titles[run.id] = run.name;
        if (withDialogues.contains(run.id))
            runs << run;
    }
    for (qsizetype index = 0; const QString &title : runTitles(runs))
        titles[runs[index++].id] = title;
    return titles;
}

} // namespace dwb
