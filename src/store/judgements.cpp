#include "store/judgements.h"

#include "base/json.h"
#include "formats/stored/fact_json.h"
#include "formats/stored/judgement_json.h"

namespace dwb {
namespace {

constexpr std::array countMembers{
    &Scores::seekingTurns, &Scores::repliedQuestions, &Scores::answeredQuestions, &Scores::droppedQuestions,
    &Scores::repliedTurns, &Scores::correctedTurns,   &Scores::auditedReplies,    &Scores::defectiveReplies};

Judgement readJudgement(Row &row)
{
    return judgementFromJson(storedObject(row.next<QByteArray>()));
}

QVariantList valuesOf(const Scores &scores)
{
    QVariantList values;
    for (const JudgementStatus status : scores.statuses.values)
        values << nameOf(status);
    values << nullable(scores.naturalness) << nullable(scores.coherence) << nullable(scores.isLocal)
           << nullable(scores.isGlobal);
    QStringList questions;
    for (const int count : scores.questionsByTurn)
        questions << QString::number(count);
    values << questions.join(' ');
    for (const auto member : countMembers)
        values << scores.*member;
    for (const int count : scores.failedChecks.values)
        values << count;
    values << (scores.facts ? jsonText(toJson(*scores.facts)) : QVariant());
    return values;
}

} // namespace

QString scoreColumns()
{
    return "naturalness_status, coherence_status, turns_status, audit_status, facts_status, "
           "naturalness_score, "
           "coherence_score, "
           "is_local, is_global, questions_by_turn, seeking_turns, replied_questions, answered_questions, "
           "dropped_questions, replied_turns, corrected_turns, audited_replies, defective_replies, "
           "unfaithful_replies, off_goal_replies, impossible_replies, fact_tally";
}

std::optional<Scores> readScores(Row &row)
{
    Scores scores;
    for (JudgementStatus &status : scores.statuses.values) {
        const std::optional<QString> name = row.nextOrNull<QString>();
        if (!name)
            return std::nullopt;
        status = fromName<JudgementStatus>(*name).value_or(JudgementStatus::Pending);
    }
    scores.naturalness = row.nextOrNull<int>();
    scores.coherence = row.nextOrNull<int>();
    scores.isLocal = row.nextOrNull<bool>();
    scores.isGlobal = row.nextOrNull<bool>();
    for (const QString &count : row.next<QString>().split(' ', Qt::SkipEmptyParts))
        scores.questionsByTurn << count.toInt();
    for (const auto member : countMembers)
        scores.*member = row.next<int>();
    for (int &count : scores.failedChecks.values)
        count = row.next<int>();
    if (const QJsonObject tally = storedObject(row.next<QByteArray>()); !tally.isEmpty())
        scores.facts = tallyFromJson(tally);
    return scores;
}

Result<void> appendJudgement(Database &database, qint64 attemptId, qint64 judgeId, const QString &recipe,
                             const Judgement &judgement)
{
    DWB_TRY(database.execute(
        "INSERT INTO judgements (key, attempt_id, judge_id, recipe, data) VALUES (?, ?, ?, ?, ?)",
        {newKey(), attemptId, judgeId, recipe, jsonText(toJson(judgement))}));
    return summarizeJudgements(database, attemptId, judgeId);
}

Result<void> summarizeJudgements(Database &database, qint64 attemptId, qint64 judgeId)
{
    const QVariantList values = valuesOf(scoresOf(DWB_TRY(loadJudgements(database, attemptId, judgeId))));
    return database.execute(
        withArgs("INSERT OR REPLACE INTO scores (attempt_id, judge_id, %1) VALUES (?, ?%2)", scoreColumns(),
                 QString(", ?").repeated(values.size())),
        QVariantList{attemptId, judgeId} + values);
}

Result<QList<Judgement>> loadJudgements(Database &database, qint64 attemptId, qint64 judgeId)
{
    const QList<Judgement> all = DWB_TRY(
        database.rows("SELECT data FROM judgements WHERE attempt_id = ? AND judge_id = ? ORDER BY at, id",
                      {attemptId, judgeId}, readJudgement));
    QMap<Aspect, Judgement> counting;
    for (const Judgement &judgement : all) {
        // A trace is opened again when its fact list has changed.
        const bool reopens =
            judgement.aspect == Aspect::Facts && judgement.status == JudgementStatus::Pending;
        if (Judgement &status = counting[judgement.aspect];
            status.status != JudgementStatus::Scored || reopens)
            status = judgement;
    }
    return counting.values();
}

Result<std::optional<Judgement>> findReusableJudgement(Database &database, qint64 episodeId,
                                                       const QString &recipe)
{
    const QList<Judgement> found =
        DWB_TRY(database.rows("SELECT data FROM attempts JOIN judgements ON attempt_id = attempts.id WHERE "
                              "episode_id = ? AND recipe = ? "
                              "AND json_extract(data, '$.status') = ? ORDER BY at, judgements.id LIMIT 1",
                              {episodeId, recipe, nameOf(JudgementStatus::Scored)}, readJudgement));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

Result<QList<JudgedAttempt>> listJudgedAttempts(Database &database)
{
    return database.rows("SELECT attempt_id, judge_id FROM scores", {},
                         [](Row &row) { return JudgedAttempt{row.next<qint64>(), row.next<qint64>()}; });
}

Result<bool> hasScoredAnything(Database &database, qint64 judgeId)
{
    return database.value<bool>(
        "SELECT EXISTS (SELECT 1 FROM scores WHERE judge_id = ? AND naturalness_score IS NOT NULL)",
        {judgeId});
}

} // namespace dwb
