#include "cli/command.h"
#include "cli/output.h"
#include "core/text.h"
#include "formats/json.h"
#include "grading/test_setup_files.h"
#include "services/wording.h"
#include "store/episodes.h"
#include "store/verdicts.h"

namespace dwb::cli {
namespace {

Result<QJsonObject> episodeToJson(Database &database, const Episode &episode)
{
    const auto onceStarted = [&](const QJsonValue &value) {
        return episode.attemptId ? value : QJsonValue();
    };
    const std::optional<event::Patch> patch = DWB_TRY(loadPatch(database, episode));
    const std::optional<Verdict> verdict = DWB_TRY(loadVerdict(database, episode));
    QJsonArray questionsByTurn;
    for (const int count : episode.measures.value_or(DialogueMeasures()).questionsByTurn)
        questionsByTurn << count;
    return QJsonObject{
        {"instance_id", episode.taskId},
        {"repeat", episode.repeat},
        {"difficulty", orNull(episode.difficulty)},
        {"state", nameOf(episode.state)},
        {"ending", episode.ending ? nameOf(*episode.ending) : QJsonValue()},
        {"resolved", orNull(episode.resolved)},
        {"outcome", verdict ? nameOf(verdict->outcome) : QJsonValue()},
        {"error", orNull(episode.problem)},
        {"steps", onceStarted(orNull(episode.steps))},
        {"turns", onceStarted(orNull(episode.turns))},
        {"user_replies", onceStarted(orNull(episode.userReplies))},
        {"cost_usd", onceStarted(orNull(episode.agentSpend.total()))},
        {"user_cost_usd", onceStarted(orNull(episode.userSpend.total()))},
        {"patch", patch && !patch->oversized ? patch->diff : QJsonValue()},
        {"test_setup_files",
         patch ? QJsonArray::fromStringList(testSetupFilesIn(patch->diff)) : QJsonValue()},
        {"attempt_open", episode.hasOpenAttempt()},
        {"seconds", orNull(episode.seconds)},
        {"questions", episode.measures ? episode.measures->questions() : QJsonValue()},
        {"questions_by_turn", episode.measures ? questionsByTurn : QJsonValue()},
        {"information_seeking_turns", episode.measures ? episode.measures->seekingTurns : QJsonValue()},
        // This version has no judge, but imported episodes may come with scores.
        {"naturalness", orNull(episode.naturalness)},
        {"coherence", orNull(episode.coherence)},
    };
}

QStringList episodeRow(const Episode &episode)
{
    QStringList row{episode.taskId, QString::number(episode.repeat), describeState(episode)};
    if (episode.attemptId) {
        row << (episode.ending ? nameOf(*episode.ending) : QString()) << describe(episode.steps)
            << describe(episode.turns) << describe(episode.agentSpend, episode.isActive() ? 1 : 0)
            << excerpt(episode.problem, 200);
    }
    return row;
}

Result<Exit> episodes(const Invocation &call)
{
    const RunOverview run = DWB_TRY(findRun(*call.workspace, call.database, call.value("RUN")));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("TASK"),
                             Tr::tr("REPEAT"),
                             Tr::tr("STATE"),
                             Tr::tr("ENDING"),
                             Tr::tr("STEPS"),
                             Tr::tr("TURNS"),
                             Tr::tr("COST"),
                             {}}};
    for (const Episode &episode : run.episodes) {
        if (call.json)
            items << DWB_TRY(episodeToJson(call.database, episode));
        else
            rows << episodeRow(episode);
    }
    call.json ? printJson(items) : printTable(rows);
    return Exit::Done;
}

} // namespace

Command episodesCommand()
{
    return {"episodes",
            Tr::tr("List a run's episodes"),
            {{"RUN", Tr::tr("The run's name, as `runs` lists it")}},
            episodes};
}

} // namespace dwb::cli
