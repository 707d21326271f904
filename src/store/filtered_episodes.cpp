#include "store/filtered_episodes.h"

#include "analysis/measures.h"
#include "analysis/scan_measures.h"
#include "base/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dwb {
namespace {

constexpr auto episodesWithRunsAndScores = R"(
    episodes
    JOIN (SELECT id AS run_id, name AS run_name, experiment_id, judge_id, scale_versions FROM runs)
        USING (run_id)
    LEFT JOIN scores USING (attempt_id, judge_id))";
constexpr auto hasDialogueSql = "measures IS NOT NULL";
constexpr auto hasPatchSql = "iif(imported, patch_attempt_id, attempt_id) IS NOT NULL";

QString asJsonArray(const QVariantList &values)
{
    return QJsonDocument(QJsonArray::fromVariantList(values)).toJson(QJsonDocument::Compact);
}

QString sqlOfMeasure(const QString &key)
{
    const std::optional<Measure> measure = findMeasure(key);
    const QString own = measure ? withArgs("iif(attempt_id IS NULL, NULL, %1)", measure->sql) : "NULL";
    // A name that is not built in belongs either to a scale or to a scan.
    return isScanName(key.section('.', 0, 0)) ? withArgs("coalesce(%1, %2)", own, sqlOfScanValue(key)) : own;
}

// A cost that is partly unknown sorts by its known part, but that part must not pass for the whole.
QString sqlOfKnownValue(const QString &key)
{
    static const QHash<QString, QString> payers{
        {"cost_usd", "agent"}, {"user_cost_usd", "user"}, {"judge_cost_usd", "judge"}};
    if (key == "repeat")
        return key;
    if (payers.contains(key))
        return withArgs("iif(%1_unknown_calls > 0, NULL, %2)", payers[key], sqlOfMeasure(key));
    return sqlOfMeasure(key);
}

// Each is true, false, or NULL where that is unknown.
QMap<QString, QString> sqlOfTraits()
{
    return {{"dialogue", hasDialogueSql},
            {"patch", hasPatchSql},
            {"note", R"(
                episodes.id IN (SELECT episode_id FROM notes CROSS JOIN attempts ON attempts.id = attempt_id
                                WHERE text != ''))"},
            {"dump", withArgs("iif(%1, (SELECT coalesce(max(value), 0) FROM %2) >= %3, NULL)", hasDialogueSql,
                              questionsByTurnSql(), usualDumpSize)},
            {"scores", withArgs("%1 IS NOT NULL AND %2 IS NOT NULL", sqlOfMeasure(naturalnessRubric),
                                sqlOfMeasure(coherenceRubric))},
            {"simulator-fault",
             sqlOfMeasure("defective_replies") + " + overtelling_replies + withholding_replies > 0"}};
}

QString sqlOfVerdictElsewhere(bool isResolved)
{
    const char *sql = R"(
        SELECT max(other.resolved = %1) FROM episodes AS other
        WHERE other.run_id IN (SELECT value FROM json_each(?)) AND other.instance_id = episodes.instance_id
          AND other.repeat = episodes.repeat)";
    return withArgs(sql, isResolved ? 1 : 0);
}

struct Clause
{
    QString sql;
    QVariantList values;
};

// An episode has each category that any of its turns or questions has.
Clause clauseOfScanLevel(const EpisodeTest &test)
{
    const char *hasLevel = R"(
        iif(EXISTS (SELECT 1 FROM json_each(?) WHERE value = level OR value IN (SELECT key FROM json_each(counts))),
            1, iif(level IS NULL OR (missing IS NOT NULL AND counts != '{}'), NULL, 0)))";
    QString sql = sqlOfScanColumn(test.key, hasLevel);
    if (test.values.contains(QString(unknownLevel)))
        sql = withArgs("coalesce(%1, 0) OR %2 IS NULL", sql, sqlOfScanColumn(test.key, "level"));
    return {sql, {asJsonArray(test.values)}};
}

// True, false, or NULL where the episode lacks what is asked about. The test's negation is left out.
Clause clauseOf(const EpisodeTest &test)
{
    using enum EpisodeTest::Subject;
    const QString isListed = " IN (SELECT value FROM json_each(?))";
    const QVariantList list{asJsonArray(test.values)};
    const QString ifAbsent = test.values.contains(QString("none")) ? "'none'" : "NULL";
    switch (test.subject) {
    case Id:
        return {"episodes.id" + isListed, list};
    case RunId:
        return {"run_id" + isListed, list};
    case Task:
        return {"instance_id" + isListed, list};
    case Difficulty:
        return {"difficulty" + isListed, list};
    case Tag:
        return {withArgs("episodes.id IN (SELECT episode_id FROM episode_tags WHERE tag %1)", isListed),
                list};
    case TagOfTask:
        return {withArgs(R"(
                    instance_id IN (SELECT instance_id FROM episode_tags JOIN episodes ON id = episode_id
                                    WHERE tag %1))",
                         isListed),
                list};
    case Verdict:
        return {withArgs("(CASE resolved WHEN 1 THEN 'resolved' WHEN 0 THEN 'unresolved' ELSE %1 END) %2",
                         ifAbsent, isListed),
                list};
    case Ending:
        return {withArgs("coalesce(ending, %1) %2", ifAbsent, isListed), list};
    case State:
        return {"state" + isListed, list};
    case ResolvedIn:
    case UnresolvedIn:
        return {sqlOfVerdictElsewhere(test.subject == ResolvedIn), list};
    case Comparison: {
        // Rounding lets a sum such as 0.1 + 0.2 equal the 0.3 that is shown for it.
        const bool isOrdering = QStringList{"<", "<=", ">=", ">"}.contains(test.relation);
        return {withArgs("round(%1, 9) %2 round(?, 9)", sqlOfKnownValue(test.key),
                         isOrdering ? test.relation : QString("=")),
                {test.values.value(0)}};
    }
    case ScanLevel:
        return clauseOfScanLevel(test);
    case Trait:
        break;
    }
    return {sqlOfTraits().value(test.key, sqlOfKnownValue(test.key) + " IS NOT NULL")};
}

// An unknown number passes neither a comparison nor its negation, since it would then act as a zero.
Clause passing(const QList<EpisodeTest> &tests)
{
    Clause all{"experiment_id NOT IN (SELECT id FROM experiments WHERE kind = 'staged')"};
    for (const EpisodeTest &test : tests) {
        const Clause clause = clauseOf(test);
        if (!test.isNegated)
            all.sql += withArgs(" AND (%1)", clause.sql);
        else if (test.subject == EpisodeTest::Subject::Comparison
                 || test.subject == EpisodeTest::Subject::ScanLevel)
            all.sql += withArgs(" AND NOT (%1)", clause.sql);
        else
            all.sql += withArgs(" AND (%1) IS NOT 1", clause.sql);
        all.values << clause.values;
    }
    return all;
}

QString sqlOfIsRecorded(TextPlace place)
{
    // A run without a user would otherwise count as one whose user never says the text.
    const char *hasUserSql = R"(
        user_replies > 0 OR run_id NOT IN (
            SELECT id FROM runs
            WHERE condition IN ('first-message-only', 'full-issue') OR agent IN ('gold', 'empty')))";
    if (place == TextPlace::Replies)
        return withArgs("%1 AND (%2)", hasDialogueSql, hasUserSql);
    if (place == TextPlace::AgentMessages)
        return hasDialogueSql;
    if (place == TextPlace::Commands || place == TextPlace::Output)
        return withArgs("%1 AND steps IS NOT NULL", hasDialogueSql);
    return place == TextPlace::Patch ? hasPatchSql : withArgs("%1 OR %2", hasDialogueSql, hasPatchSql);
}

Clause beingKnown(const EpisodeFilter &filter)
{
    Clause all{"1"};
    for (const EpisodeTest &test : filter.tests) {
        const Clause clause = clauseOf(test);
        all.sql += withArgs(" AND (%1) IS NOT NULL", clause.sql);
        all.values << clause.values;
    }
    for (const TextTest &test : filter.texts)
        all.sql += withArgs(" AND (%1)", sqlOfIsRecorded(test.place));
    return all;
}

QString sortKeyOf(const QString &key)
{
    const QHash<QString, QString> texts{
        {"task", "instance_id"},
        {"run", "run_name"},
        {"ending", "ending"},
        {"difficulty", "(SELECT key FROM json_each(?) WHERE value = difficulty AND value != '')"},
        {"tags", R"(
            (SELECT min(value) FROM attempts JOIN notes ON notes.attempt_id = attempts.id, json_each(tags)
             WHERE episode_id = episodes.id))"}};
    return texts.contains(key) ? texts[key] : sqlOfMeasure(key);
}

} // namespace

QStringList episodeTraits()
{
    return sqlOfTraits().keys();
}

Result<QList<qint64>> listEpisodeIds(Database &database, const EpisodeFilter &filter,
                                     const EpisodeOrder &order, const QStringList &difficulties)
{
    Clause wanted = passing(filter.scope + filter.tests);
    if (order.key == "difficulty")
        wanted.values << jsonList(difficulties);
    QStringList sortKeys{"experiment_id DESC", "episodes.id"};
    if (!order.key.isEmpty())
        sortKeys.prepend(sortKeyOf(order.key) + (order.descends ? " DESC NULLS LAST" : " NULLS LAST"));
    return database.column<qint64>(withArgs("SELECT episodes.id FROM %1 WHERE %2 ORDER BY %3",
                                            episodesWithRunsAndScores, wanted.sql, sortKeys.join(", ")),
                                   wanted.values);
}

Result<QList<ScopedEpisode>> listScopedEpisodes(Database &database, const EpisodeFilter &filter)
{
    const char *sql = R"(
        SELECT episodes.id AS id, run_id, instance_id, difficulty, resolved, %1 AS is_known,
               imported AND run_id IN (SELECT run_id FROM sources WHERE awaits_suite) AS is_of_success_list
        FROM %2
        WHERE %3)";
    const Clause known = beingKnown(filter);
    const Clause scope = passing(filter.scope);
    return database.rows(withArgs(sql, known.sql, episodesWithRunsAndScores, scope.sql),
                         known.values + scope.values, [](Row &row) {
                             return ScopedEpisode{.id = row.get<qint64>("id"),
                                                  .runId = row.get<qint64>("run_id"),
                                                  .taskId = row.get<QString>("instance_id"),
                                                  .difficulty = row.get<QString>("difficulty"),
                                                  .resolved = row.getOrNull<bool>("resolved"),
                                                  .isOfSuccessList = row.get<bool>("is_of_success_list"),
                                                  .isKnown = row.get<bool>("is_known")};
                         });
}

Result<QHash<qint64, QString>> loadStamps(Database &database, const QList<qint64> &episodeIds)
{
    const char *sql = R"(
        SELECT id, json_array(attempt_id, patch_attempt_id,
                              (SELECT count FROM event_packs WHERE attempt_id = episodes.attempt_id),
                              (SELECT max(position) FROM events WHERE attempt_id = episodes.attempt_id),
                              (SELECT max(edited_at) FROM notes WHERE attempt_id = episodes.attempt_id))
        FROM episodes
        WHERE id IN (SELECT value FROM json_each(?)))";
    const QString ids = asJsonArray({episodeIds.begin(), episodeIds.end()});
    const auto rows = DWB_TRY(database.rows(
        sql, {ids}, [](Row &row) { return std::pair{row.next<qint64>(), row.next<QString>()}; }));
    return QHash<qint64, QString>(rows.begin(), rows.end());
}

EpisodeTest testOfIds(EpisodeTest::Subject subject, const QList<qint64> &ids)
{
    return {.subject = subject, .values = QVariantList(ids.begin(), ids.end())};
}

} // namespace dwb
