#include "reading/browsing.h"

#include "analysis/difficulty.h"
#include "reading/queries.h"
#include "store/episode_lists.h"
#include "store/exhibits.h"
#include "store/judgements.h"
#include "store/notes.h"
#include "store/scans.h"
#include "store/suites.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// A task that no suite has may still be named as SWE-bench's are.
Result<QMap<QString, QStringList>> groupByRepo(Database &database, const QStringList &taskIds)
{
    static const QRegularExpression official(R"(\A(.+)__(.+)-\d+\z)");
    QMap<QString, QString> repos;
    for (const Suite &suite : DWB_TRY(listSuites(database)))
        repos.insert(DWB_TRY(loadTaskColumn(database, suite.id, "repo")));
    QMap<QString, QStringList> tasks;
    for (const QString &id : taskIds) {
        const QRegularExpressionMatch name = official.match(id);
        tasks[repos.value(id, name.hasMatch() ? name.captured(1) + '/' + name.captured(2) : QString())] << id;
    }
    return tasks;
}

} // namespace

Result<FilterChoices> loadFilterChoices(Database &database, const FilterChoices &known)
{
    FilterChoices choices{.tasksOfRepo = known.tasksOfRepo};
    for (const ExperimentRecord &record : DWB_TRY(listShownExperiments(database)))
        choices.runs = DWB_TRY(database.remembered(withArgs("runs of %1", record.id),
                                                   [&] { return listRuns(database, record.id); }))
                       + choices.runs;
    choices.difficulties = DWB_TRY(listDifficulties(database));
    std::ranges::sort(choices.difficulties, isEasier);
    choices.displayNames = DWB_TRY(loadDisplayNames(database));
    choices.tags = DWB_TRY(listTags(database));
    QStringList scales = DWB_TRY(listImportedScales(database));
    for (const Run &run : std::as_const(choices.runs))
        scales << run.scaleVersions.keys();
    choices.scales = scalesAmong(scales);
    choices.scans = scansOf(DWB_TRY(listCurrentScanners(database)));
    const QStringList taskIds = DWB_TRY(listAllTaskIds(database));
    qsizetype grouped = 0;
    for (const QStringList &tasks : known.tasksOfRepo)
        grouped += tasks.size();
    if (grouped != taskIds.size() || choices.difficulties != known.difficulties)
        choices.tasksOfRepo = DWB_TRY(groupByRepo(database, taskIds));
    return choices;
}

} // namespace dwb
