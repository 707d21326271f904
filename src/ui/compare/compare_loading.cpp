#include "ui/compare/compare_loading.h"

#include "reading/run_matrix.h"
#include "reports/gallery.h"
#include "store/exhibits.h"

namespace dwb {
namespace {

// Runs may be renamed, archived or deleted while they serve as baselines.
void dropVanishedBaselines(Selection &selection, const QList<Run> &runs)
{
    const auto hasGone = [&](const QString &name) { return std::ranges::count(runs, name, &Run::name) == 0; };
    for (QMap<QString, QString> *baselines : {&selection.fullIssueOf, &selection.firstMessageOf})
        baselines->removeIf([&](const auto &pair) { return hasGone(pair.value()); });
    if (!selection.runs.contains(selection.gate.baseline))
        selection.gate.baseline.clear();
}

// Until the user chooses, it is the latest import of people's own conversations.
void settleReference(Selection &selection, const QList<Run> &runs)
{
    selection.referenceRuns.removeIf(
        [&](const QString &name) { return std::ranges::count(runs, name, &Run::name) == 0; });
    const auto personal =
        std::ranges::find_if(runs, [](const Run &run) { return run.isPersonal() && !run.isArchived; });
    if (selection.referenceRuns.isEmpty() && personal != runs.end())
        selection.referenceRuns << personal->name;
}

Exhibit exhibitOf(const CompareRequest &request, const FilterChoices &choices)
{
    Exhibit exhibit = request.exhibit;
    if (!request.shared)
        return exhibit;
    Selection &selection = exhibit.selection;
    const QList<Run> runs = request.shared->runsAmong(choices.runs);
    // A workspace without runs shows the published results, until it has some of its own.
    if (choices.runs.isEmpty() != request.known.runs.isEmpty() || choices.runs.isEmpty())
        selection.showsPublished = choices.runs.isEmpty();
    selection.runs.clear();
    for (const qsizetype place : matrixOf(runs).runsInOrder())
        selection.runs << runs[place].name;
    selection.difficulty = request.shared->difficulty;
    selection.repo = request.shared->repo;
    selection.tag = request.shared->tag;
    dropVanishedBaselines(selection, choices.runs);
    settleReference(selection, choices.runs);
    if (!request.hasChosenPairs) {
        const bool hasPairs = exhibit.kind == "differences" && selection.groupBy == GroupBy::Run;
        selection.contrast = hasPairs ? usualContrast(runs) : std::nullopt;
    }
    return exhibit;
}

// Some views are about the dialogue, and leave out the baselines.
QStringList shownRunsOf(const Exhibit &exhibit, const CompareRequest &request, const QList<Run> &all)
{
    const Selection &selection = exhibit.selection;
    if (!request.shared || !viewOf(exhibit).has(GalleryView::Answered)
        || selection.groupBy == GroupBy::Condition)
        return selection.runs;
    return runsWithAnswers(selection.runs, all);
}

} // namespace

Result<CompareAnswer> loadComparison(Database &database, const CompareRequest &request)
{
    CompareAnswer answer{DWB_TRY(loadFilterChoices(database, request.known)),
                         DWB_TRY(listExhibits(database))};
    Exhibit exhibit = exhibitOf(request, answer.choices);
    // It is the selection that is narrowed, so that an export has the runs that the page shows.
    const QStringList shown = shownRunsOf(exhibit, request, answer.choices.runs);
    answer.unansweredRuns = static_cast<int>(exhibit.selection.runs.size() - shown.size());
    exhibit.selection.runs = shown;
    answer.selection = exhibit.selection;
    const Result<Report> report = loadShownReport(database, exhibit, answer.choices);
    answer.report = report ? *report : Report{.missing = {{report.error().message}}};
    return answer;
}

Result<CompareExtras> loadCompareExtras(Database &database, const CompareRequest &request)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(database, request.known));
    Exhibit exhibit = exhibitOf(request, choices);
    CompareExtras extras;
    if (!exhibit.isTable && !viewOf(exhibit).tableHeading.isEmpty()) {
        exhibit.isTable = true;
        extras.table = DWB_TRY(loadShownReport(database, exhibit, choices)).table;
    }
    exhibit.selection.groupBy = GroupBy::Run;
    const Study study = DWB_TRY(loadStudy(database, exhibit.selection, choices));
    extras.missingByKind = missingDataByKind(study, choices);

    const std::optional<Contrast> contrast = mainContrast(study.leadingRuns());
    if (contrast && exhibit.kind == "difficulty") {
        extras.contrast = exhibit.selection.contrast = contrast;
        exhibit.selection.by.clear();
        extras.summary = DWB_TRY(loadContrastSummary(database, exhibit.selection, choices));
    }
    return extras;
}

} // namespace dwb
