#include "reports/comparing/matching.h"

#include "core/model_identity.h"
#include "core/user_axes.h"

namespace dwb {
namespace {

// By the run's id: what it is, apart from what it is grouped by. What some run does not say tells none apart.
QHash<qint64, QString> rolesOf(const Study &study)
{
    QList<Run> runs = runsOf(study.studiedRuns);
    for (qsizetype index = 0; const QString &model : modelNames(runs))
        runs[index++].model = model;

    QHash<qint64, QString> roles;
    for (const auto &[groupBy, trait] : {std::pair(GroupBy::Model, &Run::model),
                                         {GroupBy::Scaffold, &Run::agent},
                                         {GroupBy::Condition, &Run::condition}}) {
        const auto isSilent = [member = trait](const Run &run) {
            return (run.*member).isEmpty() && !run.calibrates();
        };
        const bool counts = groupBy != study.selection.groupBy && std::ranges::none_of(runs, isSilent);
        for (const Run &run : std::as_const(runs))
            roles[run.id] += (counts ? run.*trait : QString()) + '\n';
    }
    if (study.selection.groupBy != GroupBy::Condition) {
        for (const StudiedRun &studiedRun : study.studiedRuns)
            roles[studiedRun.run.id] += axisPartsOf(studiedRun.run).join('/') + '\n';
    }
    return roles;
}

} // namespace

void matchGroups(Study &study)
{
    if (study.selection.groupBy == GroupBy::Run)
        return;
    const QHash<qint64, QString> roles = rolesOf(study);
    const auto cellOf = [&](const Episode &episode) { return roles[episode.runId] + episode.taskId; };
    QSet<QStringList> mixes;
    QHash<QString, qsizetype> groupsOfCell;
    QList<System *> groups;
    for (System &system : study.systems) {
        if (system.runs.first().calibrates() || system.runs.first().isFork())
            continue;
        groups << &system;
        QStringList mix;
        for (const Run &run : std::as_const(system.runs))
            mix << roles[run.id];
        mix.sort();
        mixes << mix;
        QSet<QString> cells;
        for (const Episode &episode : std::as_const(system.episodes)) {
            if (episode.resolved)
                cells << cellOf(episode);
        }
        for (const QString &cell : std::as_const(cells))
            ++groupsOfCell[cell];
    }
    study.poolsUnevenly = mixes.size() > 1;
    for (System *group : std::as_const(groups)) {
        if (!study.poolsUnevenly && group->runs.size() > 1)
            study.unmatched += group->episodes.removeIf([&](const Episode &episode) {
                return episode.resolved && groupsOfCell[cellOf(episode)] < groups.size();
            });
    }
}

} // namespace dwb
