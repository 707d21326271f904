#include "reports/comparing/studied_runs.h"

#include "base/text.h"
#include "core/user_axes.h"
#include "labels/comparisons.h"
#include "store/episodes.h"
#include "store/experiments.h"
#include "store/judges.h"
#include "store/notes.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

Result<std::optional<double>> knownFactShareOf(Database &database, const Run &run)
{
    const std::optional<double> share = userSetupOf(run).factShare;
    if (!share)
        return std::nullopt;
    ValuesByTask shares;
    const Prompts ledgers = DWB_TRY(loadPrompts(database, run.experimentId)).within({"ledgers"});
    for (const auto &[path, text] : ledgers.files.asKeyValueRange()) {
        const qsizetype facts = QJsonDocument::fromJson(text.toUtf8()).array().size();
        if (const std::optional<double> known = ratio(factsKnownOf(facts, *share), facts))
            shares.add(path, *known);
    }
    return shares.average();
}

Result<void> addJudge(Database &database, StudiedRun &studiedRun, const Study &study)
{
    const qint64 judgeId = studiedRun.run.judgeId;
    if (judgeId == 0)
        return {};
    studiedRun.judge = DWB_TRY(loadJudge(database, judgeId));
    studiedRun.judgeName = studiedRun.judge.name();
    for (const StudiedRun &earlier : study.studiedRuns) {
        if (earlier.run.judgeId == judgeId) {
            studiedRun.judgeAgainstPeople = earlier.judgeAgainstPeople;
            return {};
        }
    }
    studiedRun.judgeAgainstPeople = DWB_TRY(agreementWithPeople(database, judgeId));
    return {};
}

} // namespace

Result<Run> runNamed(const QList<Run> &runs, const QString &name)
{
    QStringList names;
    for (const Run &run : runs) {
        if (run.name == name)
            return run;
        names << run.name;
    }
    return names.isEmpty()
               ? badInput(Tr::tr("There is no run \"%1\"."), name)
               : badInput(Tr::tr("There is no run \"%1\". Did you mean \"%2\"?"), name, nearest(name, names));
}

Result<QStringList> brokenTasksOf(Database &database, const QList<Run> &runs)
{
    QSet<QString> broken;
    for (const Run &run : runs) {
        const qint64 suiteId = DWB_TRY(loadExperiment(database, run.experimentId)).suiteId;
        const QStringList ofSuite = DWB_TRY(tasksThatFailCalibration(database, suiteId));
        for (const Episode &episode : DWB_TRY(listEpisodesOfRun(database, run.id))) {
            if (ofSuite.contains(episode.taskId))
                broken << episode.taskId;
        }
    }
    QStringList sorted = broken.values();
    sorted.sort();
    return sorted;
}

Result<QSet<QString>> unsharedTasksOf(Database &database, const QList<Run> &runs)
{
    QHash<QString, QSet<qint64>> runsOfTask;
    for (const Run &run : runs) {
        for (const Episode &episode : DWB_TRY(listEpisodesOfRun(database, run.id)))
            runsOfTask[episode.taskId] << run.id;
    }
    QSet<QString> unshared;
    for (const auto &[task, having] : runsOfTask.asKeyValueRange()) {
        if (having.size() < runs.size())
            unshared << task;
    }
    return unshared;
}

Result<StudiedRun> loadStudiedRun(Database &database, const Run &run, const Study &study)
{
    const Selection &selection = study.selection;
    StudiedRun studiedRun{run, DWB_TRY(listEpisodesOfRun(database, run.id))};
    studiedRun.graders = DWB_TRY(listGraders(database, run.id));
    studiedRun.knownFactShare = DWB_TRY(knownFactShareOf(database, run));
    DWB_TRY(addJudge(database, studiedRun, study));
    const QStringList taggedIds =
        selection.tag.isEmpty() ? QStringList() : DWB_TRY(listTaggedTasks(database, selection.tag));
    const QSet tagged(taggedIds.begin(), taggedIds.end());
    studiedRun.episodes.removeIf([&](const Episode &episode) {
        const QStringList difficulties{{},
                                       difficultyGroup(episode.difficulty, Grouping::AsLabelled),
                                       difficultyGroup(episode.difficulty, Grouping::MergeHardest)};
        return !difficulties.contains(selection.difficulty) || study.setAside.contains(episode.taskId)
               || study.unshared.contains(episode.taskId)
               || (!selection.repo.isEmpty() && study.repoOfTask.value(episode.taskId) != selection.repo)
               || (!selection.tag.isEmpty() && !tagged.contains(episode.taskId));
    });
    for (Episode &episode : studiedRun.episodes) {
        const bool isMissing =
            episode.state == EpisodeState::Error || episode.state == EpisodeState::Ungraded;
        // A list of successes alone would give a rate of 100%, and a run that was never graded one of 0%.
        if (episode.isOfSuccessList) {
            episode.resolved.reset();
        } else if (selection.countsMissing && isMissing && !episode.resolved
                   && !studiedRun.graders.isEmpty()) {
            episode.resolved = false;
            episode.isCountedMissing = true;
            ++studiedRun.countedMissing;
        }
    }
    return studiedRun;
}

} // namespace dwb
