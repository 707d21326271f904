#include "store/episodes.h"

#include "base/application.h"
#include "core/tally.h"
#include "store/judgements.h"
#include "store/measures.h"
#include "store/scan_results.h"

namespace dwb {
namespace {

std::optional<CallCounts> readCallCounts(Row &row)
{
    const std::optional<int> toolCalls = row.getOrNull<int>("tool_calls");
    if (!toolCalls)
        return std::nullopt;
    return CallCounts{.toolCalls = *toolCalls,
                      .refusals = row.get<int>("refusals"),
                      .inputTokens = row.get<qint64>("input_tokens"),
                      .cachedTokens = row.get<qint64>("cached_tokens")};
}

QList<bool> flagsIn(const QByteArray &digits)
{
    QList<bool> flags;
    for (const char digit : digits)
        flags << (digit == '1');
    return flags;
}

Episode readEpisode(Row &row)
{
    const bool isImported = row.get<bool>("imported");
    return {.id = row.get<qint64>("id"),
            .runId = row.get<qint64>("run_id"),
            .taskId = row.get<QString>("instance_id"),
            .repeat = row.get<int>("repeat"),
            .difficulty = row.get<QString>("difficulty"),
            .state = fromName<EpisodeState>(row.get<QString>("state")).value_or(EpisodeState::Error),
            .attemptId = row.getOrNull<qint64>("attempt_id"),
            .ending = fromName<Ending>(row.get<QString>("ending")),
            .resolved = row.getOrNull<bool>("resolved"),
            .steps = row.getOrNull<int>("steps"),
            .turns = row.getOrNull<int>("turns"),
            .userReplies = row.getOrNull<int>("user_replies"),
            .agentSpend = {row.get<double>("agent_usd"), row.get<int>("agent_unknown_calls")},
            .userSpend = {row.get<double>("user_usd"), row.get<int>("user_unknown_calls")},
            .problem = row.get<QString>("problem"),
            .isSuspended = row.get<bool>("suspended"),
            .awaitsRegrading = row.get<bool>("awaits_regrading"),
            .seconds = row.getOrNull<double>("seconds"),
            .isImported = isImported,
            .patchAttemptId = row.getOrNull<qint64>(isImported ? "patch_attempt_id" : "attempt_id"),
            .verdictAttemptId = row.getOrNull<qint64>(isImported ? "verdict_attempt_id" : "attempt_id"),
            .isOfSuccessList = row.get<bool>("is_of_success_list"),
            .measures = storedMeasures(row.get<QByteArray>("measures")),
            .judgeSpend = {row.get<double>("judge_usd"), row.get<int>("judge_unknown_calls")},
            .awaitedTurn = row.get<int>("awaited_turn"),
            .isOfFork = row.get<bool>("is_of_fork"),
            .calls = readCallCounts(row),
            .hasUnrunTests = row.get<bool>("has_unrun_tests"),
            .isPersonal = row.get<bool>("is_personal"),
            .resolvedByTurn = flagsIn(row.get<QByteArray>("resolved_by_turn")),
            .resolvedBeforeReview = row.getOrNull<bool>("resolved_before_review")};
}

Result<QList<Episode>> selectEpisodes(Database &database, const QString &condition, qint64 id)
{
    const QString sql = R"(
        SELECT *,
               imported AND run_id IN (SELECT run_id FROM sources WHERE awaits_suite) AS is_of_success_list,
               run_id IN (SELECT id FROM runs WHERE json_type(nullif(provenance, ''), '$.fork') = 'object')
                   AS is_of_fork,
               run_id IN (SELECT id FROM runs WHERE nullif(provenance, '') ->> 'personal') AS is_personal
        FROM episodes
        JOIN (SELECT id AS run_id, judge_id, judged_rubrics, scale_versions FROM runs) USING (run_id)
        LEFT JOIN scores USING (attempt_id, judge_id)
        WHERE %1
        ORDER BY id)";
    ScoreReader scores;
    QList<Episode> episodes = DWB_TRY(database.rows(sql.arg(condition), {id}, [&scores](Row &row) {
        Episode episode = readEpisode(row);
        scores.readInto(episode, row);
        return episode;
    }));
    DWB_TRY(addScanValues(database, episodes, condition, id));
    return episodes;
}

Result<void> updateEpisodeOf(Database &database, qint64 attemptId, const QString &assignments,
                             QVariantList values)
{
    values << attemptId;
    return database.execute("UPDATE episodes SET " + assignments
                                + " WHERE id = (SELECT episode_id FROM attempts WHERE id = ?)",
                            values);
}

Result<void> summarizeEnding(Database &database, qint64 attemptId, const event::Ended &ended, bool suspended)
{
    const EpisodeState unfinished =
        ended.ending == Ending::Cancelled ? EpisodeState::Cancelled : EpisodeState::Error;
    const bool graded = counts(ended.ending);
    return updateEpisodeOf(database, attemptId, "ending = ?, state = ?, problem = ?, suspended = ?",
                           {nameOf(ended.ending), nameOf(graded ? EpisodeState::Grading : unfinished),
                            graded ? QString() : ended.detail, suspended});
}

Result<void> markRunning(Database &database, qint64 attemptId)
{
    return updateEpisodeOf(database, attemptId, "state = ?, ending = NULL, problem = '', suspended = 0",
                           {nameOf(EpisodeState::Running)});
}

Result<void> measureEpisodeOf(Database &database, qint64 attemptId)
{
    return measureDialogue(database, DWB_TRY(database.value<qint64>(
                                         "SELECT episode_id FROM attempts WHERE id = ?", {attemptId})));
}

Result<void> makeCurrent(Database &database, qint64 attemptId)
{
    DWB_TRY(updateEpisodeOf(database, attemptId,
                            "attempt_id = ?, steps = 0, turns = 0, user_replies = 0, awaited_turn = 0, "
                            "tool_calls = 0, refusals = 0, input_tokens = 0, cached_tokens = 0",
                            {attemptId}));
    DWB_TRY(measureEpisodeOf(database, attemptId));
    return markRunning(database, attemptId);
}

Result<void> summarizeState(Database &database, qint64 attemptId, const Event &event)
{
    const auto awaitTurn = [&](int turn) {
        return updateEpisodeOf(database, attemptId, "awaited_turn = ?", {turn});
    };
    using namespace event;
    return handleEvent(
        event, [&](const Waiting &waiting) { return awaitTurn(waiting.turn); },
        [&](const UserMessage &) { return awaitTurn(0); },
        [&](const Ended &ended) -> Result<void> {
            DWB_TRY(awaitTurn(0));
            return summarizeEnding(database, attemptId, ended, false);
        },
        [&](const Suspended &suspended) {
            return summarizeEnding(database, attemptId, {suspended.cause, suspended.detail}, true);
        },
        [&](const Resumed &) { return markRunning(database, attemptId); },
        giving<Instructions, UserCast, Request, Response, RequestFailed, ToolStarted, ToolFinished,
               AgentMessage, Checklist, Compacted, Patch, Forked>(Result<void>()));
}

Result<void> summarize(Database &database, qint64 attemptId, const Event &event)
{
    DWB_TRY(summarizeState(database, attemptId, event));
    Tally change;
    change.add(event);
    if (change == Tally())
        return {};
    return updateEpisodeOf(database, attemptId,
                           "steps = steps + ?, turns = turns + ?, user_replies = user_replies + ?, "
                           "agent_usd = agent_usd + ?, agent_unknown_calls = agent_unknown_calls + ?, "
                           "user_usd = user_usd + ?, user_unknown_calls = user_unknown_calls + ?, "
                           "tool_calls = tool_calls + ?, refusals = refusals + ?, "
                           "input_tokens = input_tokens + ?, cached_tokens = cached_tokens + ?",
                           {change.steps, change.turns, change.userReplies, change.agentSpend.knownUsd,
                            change.agentSpend.unknownCalls, change.userSpend.knownUsd,
                            change.userSpend.unknownCalls, change.calls.toolCalls, change.calls.refusals,
                            change.calls.inputTokens, change.calls.cachedTokens});
}

} // namespace

Result<QList<Episode>> listEpisodes(Database &database, qint64 experimentId)
{
    return selectEpisodes(database, "run_id IN (SELECT id FROM runs WHERE experiment_id = ?)", experimentId);
}

Result<QList<Episode>> listEpisodesOfRun(Database &database, qint64 runId)
{
    return database.remembered(withArgs("episodes of %1", runId),
                               [&] { return selectEpisodes(database, "run_id = ?", runId); });
}

Result<Episode> loadEpisode(Database &database, qint64 episodeId)
{
    const QList<Episode> found = DWB_TRY(selectEpisodes(database, "id = ?", episodeId));
    if (found.isEmpty())
        return fail(ErrorKind::Storage, Tr::tr("The workspace has no episode %1."), episodeId);
    return found.first();
}

Result<bool> hasSuspendedAttempt(Database &database, qint64 experimentId, const QString &taskId)
{
    const char *sql = R"(
        SELECT max(suspended)
        FROM runs
        JOIN episodes ON run_id = runs.id
        WHERE experiment_id = ? AND instance_id = ?)";
    return database.value<bool>(sql, {experimentId, taskId});
}

Result<double> knownSpend(Database &database, qint64 experimentId)
{
    const char *sql = R"(
        SELECT total(iif(imported, 0, agent_usd + user_usd) + judge_usd)
        FROM episodes
        JOIN runs ON runs.id = run_id
        WHERE experiment_id = ?)";
    return database.value<double>(sql, {experimentId});
}

Result<void> skipOnlyRuns(Database &database, qint64 experimentId, const QSet<qint64> &runIds)
{
    const QList<qint64> all =
        DWB_TRY(database.column<qint64>("SELECT id FROM runs WHERE experiment_id = ?", {experimentId}));
    for (const qint64 runId : all) {
        const bool skips = runIds.contains(runId);
        DWB_TRY(database.execute("UPDATE episodes SET state = ? WHERE run_id = ? AND state = ?",
                                 {nameOf(skips ? EpisodeState::Skipped : EpisodeState::Planned), runId,
                                  nameOf(skips ? EpisodeState::Planned : EpisodeState::Skipped)}));
    }
    return {};
}

Result<qint64> beginAttempt(Database &database, qint64 episodeId)
{
    const Episode episode = DWB_TRY(loadEpisode(database, episodeId));
    if (episode.needsOnlyGrading())
        return fail(ErrorKind::Storage, Tr::tr("%1 already has an attempt that counts."), episode.taskId);
    if (episode.attemptId && episode.hasOpenAttempt()) {
        DWB_TRY(appendEvent(
            database, *episode.attemptId,
            event::Ended{Ending::InfrastructureError,
                         Tr::tr("This attempt was interrupted, and its working copy did not survive.")}));
    }
    const qint64 id =
        DWB_TRY(database.insert("INSERT INTO attempts (key, episode_id, program_version) VALUES (?, ?, ?)",
                                {newKey(), episodeId, programVersion()}));
    DWB_TRY(makeCurrent(database, id));
    return id;
}

Result<QString> keyOfAttempt(Database &database, qint64 attemptId)
{
    return database.value<QString>("SELECT key FROM attempts WHERE id = ?", {attemptId});
}

Result<QString> copyNameOf(Database &database, qint64 attemptId)
{
    return keyAsFileName(DWB_TRY(keyOfAttempt(database, attemptId)));
}

Result<void> addSeconds(Database &database, qint64 episodeId, double seconds)
{
    return database.execute("UPDATE episodes SET seconds = coalesce(seconds, 0) + ? WHERE id = ?",
                            {seconds, episodeId});
}

Result<void> appendEvent(Database &database, qint64 attemptId, const Event &event)
{
    DWB_TRY(insertEvent(database, attemptId, event));
    if (std::holds_alternative<event::AgentMessage>(event)
        || std::holds_alternative<event::UserMessage>(event))
        DWB_TRY(measureEpisodeOf(database, attemptId));
    return summarize(database, attemptId, event);
}

Result<void> replayAttempt(Database &database, qint64 attemptId)
{
    DWB_TRY(makeCurrent(database, attemptId));
    const QList<Event> events = DWB_TRY(loadEvents(database, attemptId));
    for (const Event &event : events)
        DWB_TRY(summarize(database, attemptId, event));
    return {};
}

} // namespace dwb
