#include "store/imported_episodes.h"

#include "base/application.h"
#include "base/json.h"
#include "formats/stored/source_json.h"
#include "store/episodes.h"
#include "store/measures.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

Result<QList<Claim>> selectClaims(Database &database, const QString &column, qint64 id)
{
    QList<Claim> claims = DWB_TRY(database.rows(
        R"(
        SELECT max(attempts.id), instance_id, repeat, source_key, facts
        FROM episodes
        JOIN attempts ON attempts.episode_id = episodes.id
        WHERE episodes.)"
            + column + " = ? GROUP BY episodes.id, source_key ORDER BY 1",
        {id}, [](Row &row) {
            Claim claim{.attemptId = row.next<qint64>(),
                        .taskId = row.next<QString>(),
                        .repeat = row.next<int>(),
                        .sourceKey = row.next<QString>()};
            claim.facts = storedObject(row.next<QByteArray>());
            claim.kind =
                fromName<SourceKind>(claim.facts.take("kind").toString()).value_or(SourceKind::Plain);
            claim.trial = claim.facts.take("trial").toString();
            return claim;
        }));
    claims.removeIf([](const Claim &claim) { return claim.facts.contains("withdrawn"); });
    return claims;
}

// The claims of one episode, the most credible first.
class Testimony
{
public:
    explicit Testimony(QList<Claim> claims) : m_claims(std::move(claims))
    {
        // Of two of one kind, such as two copies of a conversation, the later knows more.
        std::ranges::sort(m_claims, {},
                          [](const Claim &claim) { return std::pair(claim.kind, -claim.attemptId); });
        // A failure to start is overtaken by a later try that ran.
        if (const Claim *ran = firstWith("transcript"); ran != nullptr)
            m_claims.removeIf([](const Claim &claim) { return claim.kind == SourceKind::Failures; });
    }

    bool isEmpty() const { return m_claims.isEmpty(); }

    QVariant fact(const char *name) const
    {
        const Claim *claim = firstWith(name);
        return claim != nullptr ? claim->facts[name].toVariant() : QVariant();
    }

    QVariant attemptWith(const char *name) const
    {
        const Claim *claim = firstWith(name);
        return claim != nullptr ? claim->attemptId : QVariant();
    }

    // The score on each scale that any claim has, as JSON. Null without any.
    QVariant ratings() const
    {
        QStringList names;
        for (const Claim &claim : m_claims) {
            for (const QString &key : claim.facts.keys()) {
                if (key.startsWith(factOfScale({})))
                    names << key.mid(factOfScale({}).size());
            }
        }
        QJsonObject ratings;
        for (const QString &scale : scalesAmong(names)) {
            if (const QVariant score = fact(qPrintable(factOfScale(scale))); score.isValid())
                ratings[scale] = score.toDouble();
        }
        return ratings.isEmpty() ? QVariant() : jsonText(ratings);
    }

    qint64 mainAttempt() const
    {
        const Claim *claim = firstWith("transcript");
        return (claim != nullptr ? *claim : m_claims.value(0)).attemptId;
    }

private:
    const Claim *firstWith(const char *name) const
    {
        // A verdict belongs to the patch that it was given for, so the two come from one claim if they can.
        const Claim *graded = QLatin1String(name) == "patch" ? firstWith("resolved") : nullptr;
        if (graded != nullptr && graded->facts.contains(name))
            return graded;
        const auto found =
            std::ranges::find_if(m_claims, [&](const Claim &claim) { return claim.facts.contains(name); });
        return found == m_claims.end() ? nullptr : &*found;
    }

    QList<Claim> m_claims;
};

} // namespace

Result<QList<Claim>> listClaims(Database &database, qint64 runId)
{
    return selectClaims(database, "run_id", runId);
}

Result<PackedEpisode> packEpisode(const ImportedEpisode &episode)
{
    EventPacker packer;
    Hasher transcript(Hasher::Kind::Sha1);
    for (const Event &event : episode.events)
        packer.add(event, &transcript);
    if (episode.patch)
        packer.add(event::Patch{*episode.patch});
    if (episode.ending && !episode.events.isEmpty())
        packer.add(event::Ended{*episode.ending, episode.problem});
    const EventPack pack = DWB_TRY(packer.finish());
    return PackedEpisode{factsOf(episode, transcript.finish()), pack, episode.verdict};
}

Result<qint64> storeClaim(Database &database, qint64 episodeId, const Claim &claim,
                          const PackedEpisode &episode)
{
    QJsonObject facts = episode.facts;
    facts["kind"] = nameOf(claim.kind);
    facts["trial"] = claim.trial;
    const qint64 id = DWB_TRY(database.insert(
        "INSERT INTO attempts (key, episode_id, program_version, source_key, facts) VALUES (?, ?, ?, ?, ?)",
        {newKey(), episodeId, programVersion(), claim.sourceKey, jsonText(facts)}));
    DWB_TRY(insertPack(database, id, episode.events));
    if (episode.verdict)
        DWB_TRY(insertVerdict(database, id, *episode.verdict));
    return id;
}

Result<qint64> importedEpisodeId(Database &database, qint64 runId, const QString &taskId, int repeat)
{
    const char *sql = R"(
        INSERT INTO episodes (run_id, instance_id, repeat, difficulty, imported)
        VALUES (?, ?, ?, '', 1)
        ON CONFLICT DO UPDATE SET imported = 1
        RETURNING id)";
    return database.value<qint64>(sql, {runId, taskId, repeat});
}

Result<void> summarizeImported(Database &database, qint64 episodeId)
{
    const Testimony said(DWB_TRY(selectClaims(database, "id", episodeId)));
    if (said.isEmpty())
        return {};
    // A verdict that was reached here on the same patch counts before any in a file.
    const auto graded =
        DWB_TRY(database.rows(R"(
        SELECT attempt_id, report ->> 'resolved' FROM attempts JOIN verdicts ON attempt_id = attempts.id
        WHERE episode_id = ? AND grader != ? AND facts ->> 'patch' = ?
        ORDER BY graded_at DESC, verdicts.id DESC LIMIT 1)",
                              {episodeId, importedGrader, said.fact("patch")}, [](Row &row) {
                                  return std::pair<QVariant, QVariant>{row.next<qint64>(), row.next<bool>()};
                              }));
    const auto [verdictAttempt, resolved] =
        graded.value(0, {said.attemptWith("resolved"), said.fact("resolved")});
    const EpisodeState ungraded =
        said.fact("is_error").toBool() ? EpisodeState::Error : EpisodeState::Ungraded;
    // Scores, labels and notes hang on the attempt, so a dialogue keeps its own when a file only changes
    // around it.
    const qint64 sameDialogue = DWB_TRY(database.value<qint64>(R"(
        SELECT other.id
        FROM attempts AS main JOIN attempts AS other USING (episode_id) JOIN episodes ON episodes.id = episode_id
        WHERE main.id = ? AND main.facts ->> 'transcript' IS NOT NULL
          AND json_extract(main.facts, '$.transcript', '$.ending', '$.error')
              = json_extract(other.facts, '$.transcript', '$.ending', '$.error')
        ORDER BY other.id IS NOT attempt_id, other.id LIMIT 1)",
                                                               {said.mainAttempt()}));
    const QVariant agentUsd = said.fact("cost_usd");
    const QVariant userUsd = said.fact("user_cost_usd");
    DWB_TRY(database.execute(
        R"(
        UPDATE episodes
        SET state = ?, attempt_id = ?, patch_attempt_id = ?, verdict_attempt_id = ?, resolved = ?,
            ending = ?, problem = ?, steps = ?, turns = ?, user_replies = ?,
            agent_usd = ?, agent_unknown_calls = ?, user_usd = ?, user_unknown_calls = ?,
            seconds = ?, imported_ratings = ?, difficulty = coalesce(?, difficulty)
        WHERE id = ?)",
        {nameOf(resolved.isValid() ? EpisodeState::Graded : ungraded),
         sameDialogue != 0 ? sameDialogue : said.mainAttempt(), said.attemptWith("patch"), verdictAttempt,
         resolved, said.fact("ending"), graded.isEmpty() ? said.fact("error").toString() : QString(),
         said.fact("steps"), said.fact("turns"), said.fact("user_replies"), agentUsd.toDouble(),
         !agentUsd.isValid(), userUsd.toDouble(), !userUsd.isValid(), said.fact("seconds"), said.ratings(),
         said.fact("difficulty"), episodeId}));
    return measureDialogue(database, episodeId);
}

Result<void> withdrawClaim(Database &database, qint64 episodeId, const QString &sourceKey)
{
    DWB_TRY(storeClaim(database, episodeId, {.sourceKey = sourceKey}, {.facts = {{"withdrawn", true}}}));
    return {};
}

Result<void> withdrawInferredClaims(Database &database, qint64 episodeId, const QString &sourceKey)
{
    const QString inferred = "(SELECT id FROM attempts WHERE episode_id = ? AND source_key = ? AND "
                             "json_extract(facts, '$.trial') = ?)";
    DWB_TRY(database.execute("UPDATE episodes SET attempt_id = NULL WHERE id = ?", {episodeId}));
    for (const QString &deletion : QStringList{"verdicts WHERE attempt_id", "attempts WHERE id"})
        DWB_TRY(database.execute(withArgs("DELETE FROM %1 IN %2", deletion, inferred),
                                 {episodeId, sourceKey, inferredTrial}));
    if (DWB_TRY(database.value<bool>("SELECT count(*) FROM attempts WHERE episode_id = ?", {episodeId})))
        return summarizeImported(database, episodeId);
    return database.execute("DELETE FROM episodes WHERE id = ?", {episodeId});
}

Result<ImportedEpisode> loadWhole(Database &database, const Episode &episode, const QByteArrayList &kinds)
{
    ImportedEpisode whole{
        .taskId = episode.taskId, .repeat = episode.repeat, .difficulty = episode.difficulty};
    if (!episode.attemptId)
        return whole;
    whole.events = DWB_TRY(loadEventsOfKinds(database, *episode.attemptId, kinds));
    if (const std::optional<event::Patch> patch = DWB_TRY(loadPatch(database, episode));
        patch && !patch->oversized)
        whole.patch = patch->diff;
    whole.verdict = DWB_TRY(loadVerdict(database, episode));
    // The patch of an attempt that is under way must not pass for a submission.
    whole.ending = episode.hasOpenAttempt() ? episode.ending.value_or(Ending::Cancelled) : episode.ending;
    whole.problem = episode.problem;
    whole.isError = episode.state == EpisodeState::Error;
    whole.steps = episode.steps;
    whole.turns = episode.turns;
    whole.userReplies = episode.userReplies;
    whole.costUsd = episode.agentSpend.total();
    whole.userCostUsd = episode.userSpend.total();
    whole.seconds = episode.seconds;
    whole.scales = episode.scales;
    return whole;
}

} // namespace dwb
