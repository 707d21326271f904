#include "analysis/asking.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "grading/log_grading.h"
#include "reading/fact_wording.h"
#include "reading/score_wording.h"
#include "reading/wording.h"
#include "store/episodes.h"
#include "store/verdicts.h"

namespace dwb::cli {
namespace {

QJsonValue factsToJson(const std::optional<FactTally> &facts)
{
    if (!facts)
        return {};
    return QJsonObject{{"needed", facts->neededTurns.size()},
                       {"needed_turns", toJsonArray(facts->neededTurns)},
                       {"recovered", orNull(facts->recall())},
                       {"yield", orNull(facts->yield())},
                       {"f1", orNull(facts->f1())},
                       {"idle_turns", facts->idleTurns},
                       {"edited_early", orNull(facts->editedEarly)}};
}

Result<QJsonObject> episodeToJson(Database &database, const Episode &episode, const QString &judge)
{
    const auto onceStarted = [&](const QJsonValue &value) {
        return episode.attemptId ? value : QJsonValue();
    };
    const std::optional<event::Patch> patch = DWB_TRY(loadPatch(database, episode));
    const std::optional<Verdict> verdict = DWB_TRY(loadVerdict(database, episode));
    const Counter counter = bestCounter({episode});
    const std::optional<DialogueMeasures> measures = measuresBy(counter, episode);
    const Scores scores = episode.scores.value_or(Scores());
    const auto ifJudged = [&](Aspect aspect, int count) { return scores.has(aspect) ? count : QJsonValue(); };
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
        {"questions", measures ? measures->questions() : QJsonValue()},
        {"questions_by_turn", measures ? toJsonArray(measures->questionsByTurn) : QJsonValue()},
        {"information_seeking_turns", measures ? measures->seekingTurns : QJsonValue()},
        {"questions_counted_by", measures ? nameOf(counter) : QJsonValue()},
        {"questions_by_rule", episode.measures ? episode.measures->questions() : QJsonValue()},
        {"dropped_questions", ifJudged(Aspect::Turns, scores.droppedQuestions)},
        {"corrections", ifJudged(Aspect::Turns, scores.correctedTurns)},
        {"defective_replies", ifJudged(Aspect::Audit, scores.defectiveReplies)},
        {"judge", orNull(episode.scores ? judge : QString())},
        {"judge_cost_usd", onceStarted(orNull(episode.judgeSpend.total()))},
        {"naturalness", orNull(episode.naturalness)},
        {"coherence", orNull(episode.coherence)},
        {"facts", factsToJson(scores.facts)},
        {"failure", orNull(failureOf(episode))},
        {"awaited_turn", episode.awaitedTurn > 0 ? episode.awaitedTurn : QJsonValue()},
    };
}

QStringList episodeRow(const Episode &episode)
{
    QStringList row{episode.taskId, QString::number(episode.repeat), describeState(episode)};
    if (episode.attemptId) {
        row << (episode.ending ? nameOf(*episode.ending) : QString()) << describe(episode.steps)
            << describe(episode.turns) << describe(episode.agentSpend, episode.isActive() ? 1 : 0)
            << QString(describeScales(episode) + ' ' + excerpt(episode.problem, 200)).trimmed();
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
            items << DWB_TRY(episodeToJson(call.database, episode, run.judgeName));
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
