#include "reports/comparing/further_data.h"

#include "formats/experiment/scan_file.h"
#include "reading/worths.h"
#include "reports/comparing/studied_runs.h"
#include "store/episodes.h"
#include "store/events.h"
#include "store/probes.h"
#include "store/scan_results.h"

namespace dwb {
namespace {

// Empty while its questions have not been sorted into kinds.
Result<QStringList> kindsOfTurn(Database &database, const Episode &episode, int turn)
{
    const QList<Event> messages =
        DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0), {"agent_message"}));
    if (turn <= messages.size() && std::get<event::AgentMessage>(messages[turn - 1]).forReview)
        return QStringList{reviewKind};
    if (episode.measures && episode.measures->questionsByTurn.value(turn - 1) == 0)
        return QStringList{noKind};
    QStringList kinds;
    for (const ScanResult &result : DWB_TRY(loadScanResults(database, episode.id))) {
        for (const ScanAnswer &answer : result.answers) {
            if (result.scan.name == questionKindScan && answer.item.turn == turn && answer.isAnswered())
                kinds << answer.value;
        }
    }
    kinds.removeDuplicates();
    return kinds;
}

// By episode, of those in which the user has replied.
Result<QMap<qint64, Habits>> loadHabits(Database &database, const QList<Episode> &episodes)
{
    QMap<qint64, Habits> all;
    for (const Episode &episode : episodes) {
        if (!episode.hasWholeDialogue() || episode.userReplies == 0)
            continue;
        const QList<Event> messages = DWB_TRY(loadMessages(database, episode.attemptId.value_or(0)));
        if (const std::optional<Habits> habits = habitsIn(dialogueOf(messages, {})))
            all[episode.id] = *habits;
    }
    return all;
}

} // namespace

Result<void> addProbeKinds(Database &database, Study &study)
{
    for (const StudiedRun &studied : std::as_const(study.studiedRuns)) {
        for (const Run &run : DWB_TRY(listProbeRuns(database, studied.run))) {
            if (const ProbeKind kind = fromJson<Probe>(run.provenance["probe"]).kind;
                !study.probeKinds.contains(kind))
                study.probeKinds << kind;
        }
    }
    return {};
}

Result<void> addWorths(Database &database, Study &study)
{
    for (const StudiedRun &studied : std::as_const(study.studiedRuns)) {
        study.factWorths[studied.run.id] = DWB_TRY(loadFactWorths(database, studied.run));
        for (TurnWorth &ofTurn : DWB_TRY(loadTurnWorths(database, studied.run))) {
            const auto episode = std::ranges::find(studied.episodes, ofTurn.episodeId, &Episode::id);
            if (episode == studied.episodes.end())
                continue;
            ofTurn.kinds = DWB_TRY(kindsOfTurn(database, *episode, ofTurn.turn));
            study.turnWorths[ofTurn.episodeId] << ofTurn;
        }
    }
    return {};
}

Result<void> addHabits(Database &database, Study &study, const QList<Run> &all)
{
    for (const StudiedRun &studied : std::as_const(study.studiedRuns))
        study.habits.insert(DWB_TRY(loadHabits(database, studied.episodes)));
    for (const QString &name : std::as_const(study.selection.referenceRuns)) {
        const Run run = DWB_TRY(runNamed(all, name));
        const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, run.id));
        study.referenceHabits << DWB_TRY(loadHabits(database, episodes)).values();
    }
    return {};
}

} // namespace dwb
