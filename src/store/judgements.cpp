#include "store/judgements.h"

#include "base/json.h"
#include "formats/stored/fact_json.h"
#include "formats/stored/judgement_json.h"

namespace dwb {
namespace {

constexpr std::array<std::pair<const char *, int Scores::*>, 11> countColumns{{
    {"seeking_turns", &Scores::seekingTurns},
    {"replied_questions", &Scores::repliedQuestions},
    {"answered_questions", &Scores::answeredQuestions},
    {"dropped_questions", &Scores::droppedQuestions},
    {"replied_turns", &Scores::repliedTurns},
    {"corrected_turns", &Scores::correctedTurns},
    {"audited_replies", &Scores::auditedReplies},
    {"defective_replies", &Scores::defectiveReplies},
    {"telling_replies", &Scores::tellingReplies},
    {"overtelling_replies", &Scores::overtellingReplies},
    {"withholding_replies", &Scores::withholdingReplies},
}};

constexpr std::array<std::pair<const char *, Check>, 3> checkColumns{{
    {"unfaithful_replies", Check::Faithful},
    {"off_goal_replies", Check::OnGoal},
    {"impossible_replies", Check::Possible},
}};

Judgement readJudgement(Row &row)
{
    return judgementFromJson(storedObject(row.next<QByteArray>()));
}

// One for each rubric, by its id. The first with a value stands.
Result<QMap<QString, Judgement>> standingJudgements(Database &database, qint64 attemptId, qint64 judgeId)
{
    const QList<Judgement> all = DWB_TRY(
        database.rows("SELECT data FROM judgements WHERE attempt_id = ? AND judge_id = ? ORDER BY at, id",
                      {attemptId, judgeId}, readJudgement));
    QMap<QString, Judgement> standing;
    for (const Judgement &judgement : all) {
        // A trace is opened again when its fact list has changed.
        const bool reopens = judgement.rubric == factsRubric && judgement.status == JudgementStatus::Pending;
        Judgement &earlier = standing[rubricId(judgement.rubric, judgement.version)];
        if (earlier.status != JudgementStatus::Scored || reopens)
            earlier = judgement;
    }
    return standing;
}

// A row of the table `scores`, by column.
QVariantMap scoreRowOf(const QMap<QString, Judgement> &judgements)
{
    QJsonObject statuses;
    QJsonObject ratings;
    for (const auto &[id, judgement] : judgements.asKeyValueRange()) {
        statuses[id] = nameOf(judgement.status);
        if (judgement.rating)
            ratings[id] = judgement.rating->score;
    }
    const Scores scores = scoresOf(judgements.values());
    QStringList questions;
    for (const int count : scores.questionsByTurn)
        questions << QString::number(count);
    QVariantMap row{{"statuses", jsonText(statuses)},
                    {"ratings", jsonText(ratings)},
                    {"is_local", nullable(scores.isLocal)},
                    {"is_global", nullable(scores.isGlobal)},
                    {"questions_by_turn", questions.join(' ')},
                    {"fact_tally", scores.facts ? jsonText(toJson(*scores.facts)) : QVariant()}};
    for (const auto &[column, member] : countColumns)
        row[column] = scores.*member;
    for (const auto &[column, check] : checkColumns)
        row[column] = scores.failedChecks[check];
    return row;
}

Scores readScoreCounts(Row &row)
{
    Scores scores;
    scores.isLocal = row.getOrNull<bool>("is_local");
    scores.isGlobal = row.getOrNull<bool>("is_global");
    for (const QString &count : row.get<QString>("questions_by_turn").split(' ', Qt::SkipEmptyParts))
        scores.questionsByTurn << count.toInt();
    for (const auto &[column, member] : countColumns)
        scores.*member = row.get<int>(column);
    for (const auto &[column, check] : checkColumns)
        scores.failedChecks[check] = row.get<int>(column);
    if (const QJsonObject tally = storedObject(row.get<QByteArray>("fact_tally")); !tally.isEmpty())
        scores.facts = fromJson<FactTally>(tally);
    return scores;
}

} // namespace

const ScoreReader::ByRubric &ScoreReader::byRubric(Row &row)
{
    const bool isJudged = row.get<qint64>("judge_id") != 0;
    const auto ratingsText = row.get<QString>(isJudged ? "ratings" : "imported_ratings");
    const auto statusesText = row.get<QString>("statuses");
    const auto versionsText = isJudged ? row.get<QString>("scale_versions") : QString();
    const auto judgedText = row.get<QString>("judged_rubrics");
    const QStringList key{ratingsText, statusesText, versionsText, judgedText};
    if (m_parsed.contains(key))
        return m_parsed[key];

    const QJsonObject ratings = storedObject(ratingsText.toUtf8());
    const QJsonObject statuses = storedObject(statusesText.toUtf8());
    const QJsonObject versions = storedObject(versionsText.toUtf8());
    const auto statusOf = [&](const QString &id) {
        return fromName<JudgementStatus>(statuses[id].toString()).value_or(JudgementStatus::Pending);
    };
    ByRubric &parsed = m_parsed[key];
    for (const QString &name : rubricsAmong(versions.keys() + ratings.keys())) {
        const QString id = rubricId(name, versions[name].toString());
        parsed.statuses[name] = statusOf(id);
        if (ratings[id].isDouble())
            parsed.ratings[name] = ratings[id].toDouble();
    }
    for (const QString &id : judgedText.split(' ', Qt::SkipEmptyParts)) {
        if (statusOf(id) == JudgementStatus::Pending)
            parsed.awaited << id;
    }
    return parsed;
}

void ScoreReader::readInto(Episode &episode, Row &row)
{
    const ByRubric &parsed = byRubric(row);
    episode.scales = parsed.ratings;
    if (episode.hasWholeDialogue())
        episode.awaitedRubrics = parsed.awaited;
    if (row.getOrNull<QString>("statuses")) {
        episode.scores = readScoreCounts(row);
        episode.scores->statuses = parsed.statuses;
    }
}

Result<QStringList> listImportedScales(Database &database)
{
    return database.column<QString>(R"(
        SELECT DISTINCT key
        FROM (SELECT DISTINCT imported_ratings FROM episodes WHERE imported_ratings IS NOT NULL),
             json_each(imported_ratings))");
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
    QVariantMap row = scoreRowOf(DWB_TRY(standingJudgements(database, attemptId, judgeId)));
    row["attempt_id"] = attemptId;
    row["judge_id"] = judgeId;
    const QString places = QStringList(row.size(), "?").join(", ");
    return database.execute(
        withArgs("INSERT OR REPLACE INTO scores (%1) VALUES (%2)", row.keys().join(", "), places),
        row.values());
}

Result<QList<Judgement>> loadJudgements(Database &database, qint64 attemptId, qint64 judgeId)
{
    const QMap<QString, Judgement> standing = DWB_TRY(standingJudgements(database, attemptId, judgeId));
    const QJsonObject versions = storedObject(DWB_TRY(database.value<QByteArray>(R"(
        SELECT scale_versions
        FROM attempts JOIN episodes ON episodes.id = episode_id JOIN runs ON runs.id = run_id
        WHERE attempts.id = ?)",
                                                                                 {attemptId})));
    QList<Judgement> counting;
    for (const QString &name : rubricsAmong(versions.keys())) {
        if (const QString id = rubricId(name, versions[name].toString()); standing.contains(id))
            counting << standing[id];
    }
    return counting;
}

Result<std::optional<Judgement>> findReusableJudgement(Database &database, qint64 episodeId,
                                                       const QString &recipe)
{
    const QList<Judgement> found = DWB_TRY(database.rows(R"(
        SELECT data FROM attempts JOIN judgements ON attempt_id = attempts.id
        WHERE episode_id = ? AND recipe = ? AND data ->> 'status' = 'scored'
        ORDER BY at, judgements.id LIMIT 1)",
                                                         {episodeId, recipe}, readJudgement));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

Result<QList<JudgedAttempt>> listJudgedAttempts(Database &database)
{
    return database.rows("SELECT attempt_id, judge_id FROM scores", {},
                         [](Row &row) { return JudgedAttempt{row.next<qint64>(), row.next<qint64>()}; });
}

Result<bool> hasScoredAnything(Database &database, qint64 judgeId)
{
    return database.value<bool>("SELECT EXISTS (SELECT 1 FROM scores WHERE judge_id = ? AND ratings != '{}')",
                                {judgeId});
}

} // namespace dwb
