#include "store/episode_lists.h"

#include "analysis/measures.h"
#include "base/json.h"

namespace dwb {
namespace {

QString sqlOf(const Measure &measure)
{
    return withArgs("iif(attempt_id IS NULL, NULL, %1)", measure.sql);
}

QString sqlOfMeasure(const QString &key)
{
    const std::optional<Measure> measure = findMeasure(key);
    return measure ? sqlOf(*measure) : "NULL";
}

struct Conditions
{
    QStringList clauses{"experiment_id NOT IN (SELECT id FROM experiments WHERE kind = 'staged')"};
    QVariantList values;

    void add(const QString &clause, const QVariantList &given = {})
    {
        clauses << '(' + clause + ')';
        values << given;
    }
};

void addVerdict(Conditions &conditions, const EpisodeFilter &filter)
{
    const VerdictFilter verdict = filter.verdict;
    if (verdict == VerdictFilter::None)
        conditions.add("resolved IS NULL");
    else if (verdict != VerdictFilter::Any)
        conditions.add("resolved = ?",
                       {verdict == VerdictFilter::Resolved || verdict == VerdictFilter::OnlyHere});
    if (verdict == VerdictFilter::OnlyHere || verdict == VerdictFilter::OnlyBeside)
        conditions.add(R"(
            EXISTS (SELECT 1 FROM episodes AS other
                    WHERE other.run_id = ? AND other.instance_id = episodes.instance_id
                      AND other.repeat = episodes.repeat AND other.resolved != episodes.resolved))",
                       {filter.besideRunId});
}

void addDialogue(Conditions &conditions, const EpisodeFilter &filter, int dumpSize)
{
    switch (filter.questions) {
    case QuestionFilter::Any:
        break;
    case QuestionFilter::None:
        conditions.add(sqlOfMeasure("questions") + " = 0");
        break;
    case QuestionFilter::Some:
        conditions.add(sqlOfMeasure("questions") + " > 0");
        break;
    case QuestionFilter::Dump:
        conditions.add(withArgs("(SELECT max(value) FROM %1) >= ?", questionsByTurnSql()), {dumpSize});
        break;
    case QuestionFilter::Dropped:
        conditions.add(sqlOfMeasure("dropped_questions") + " > 0");
        break;
    }

    if (filter.scores == ScoreFilter::None)
        conditions.add(withArgs("%1 IS NULL OR %2 IS NULL", sqlOfMeasure(naturalnessRubric),
                                sqlOfMeasure(coherenceRubric)));
    if (filter.scores == ScoreFilter::SimulatorFault)
        conditions.add(sqlOfMeasure("defective_replies")
                       + " + overtelling_replies + withholding_replies > 0");
    if (filter.measure)
        conditions.add(withArgs("round(%1) = ?", sqlOfMeasure(filter.measure->key)), {filter.measure->value});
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

// Hops through the column's index, where DISTINCT would read all of it. An import's hidden episode has no
// task.
QString distinctValues(const char *column)
{
    const char *sql = R"(
        WITH RECURSIVE seen (value) AS (
            SELECT min(%1) FROM episodes
            UNION ALL
            SELECT (SELECT min(%1) FROM episodes WHERE %1 > value) FROM seen WHERE value IS NOT NULL)
        SELECT value FROM seen
        WHERE EXISTS (SELECT 1 FROM episodes WHERE %1 = value AND +instance_id != ''))";
    return withArgs(sql, column);
}

} // namespace

Result<QList<qint64>> listEpisodeIds(Database &database, const EpisodeFilter &filter,
                                     const EpisodeOrder &order, const ListingContext &context)
{
    Conditions conditions;
    if (context.experimentId != 0)
        conditions.add("run_id IN (SELECT id FROM runs WHERE experiment_id = ?)", {context.experimentId});
    if (filter.runId != 0)
        conditions.add("run_id = ?", {filter.runId});
    else if (filter.episodeIds.isEmpty())
        conditions.add("run_id NOT IN (SELECT id FROM runs WHERE archived)", {});
    if (filter.ending)
        conditions.add("ending = ?", {nameOf(*filter.ending)});
    if (filter.difficulty)
        conditions.add("difficulty = ?", {*filter.difficulty});
    if (!filter.repo.isEmpty())
        conditions.add("instance_id IN (SELECT value FROM json_each(?))", {jsonList(context.tasksOfRepo)});
    if (!filter.tag.isEmpty())
        conditions.add("episodes.id IN (SELECT episode_id FROM episode_tags WHERE tag = ?)", {filter.tag});
    if (!filter.episodeIds.isEmpty()) {
        QStringList ids;
        for (const qint64 id : filter.episodeIds)
            ids << QString::number(id);
        conditions.add("episodes.id IN (SELECT value FROM json_each(?))",
                       {QString('[' + ids.join(',') + ']')});
    }
    addVerdict(conditions, filter);
    addDialogue(conditions, filter, context.dumpSize);
    if (order.key == "difficulty")
        conditions.values << jsonList(context.difficulties);
    QStringList sortKeys{"experiment_id DESC", "episodes.id"};
    if (!order.key.isEmpty())
        sortKeys.prepend(sortKeyOf(order.key) + (order.descends ? " DESC NULLS LAST" : " NULLS LAST"));
    const QString sql = R"(
        SELECT episodes.id FROM episodes
        JOIN (SELECT id AS run_id, name AS run_name, experiment_id, judge_id, scale_versions FROM runs)
            USING (run_id)
        LEFT JOIN scores USING (attempt_id, judge_id)
        WHERE %1
        ORDER BY %2)";
    return database.column<qint64>(sql.arg(conditions.clauses.join(" AND "), sortKeys.join(", ")),
                                   conditions.values);
}

Result<QList<qint64>> episodesOfTasksLike(Database &database, const QString &text, qint64 firstId,
                                          qint64 lastId)
{
    return database.column<qint64>("SELECT id FROM episodes WHERE instance_id IN ("
                                       + distinctValues("instance_id")
                                       + " AND instr(lower(value), lower(?))) AND id BETWEEN ? AND ?",
                                   {text, firstId, lastId});
}

Result<QStringList> listDifficulties(Database &database)
{
    return database.column<QString>(distinctValues("difficulty"));
}

Result<QStringList> listAllTaskIds(Database &database)
{
    return database.remembered("tasks",
                               [&] { return database.column<QString>(distinctValues("instance_id")); });
}

Result<QList<Sibling>> listSiblings(Database &database, const Episode &episode)
{
    const char *sql = R"(
        SELECT episodes.id, runs.id, name, iif(imported, patch_attempt_id, attempt_id) IS NOT NULL,
            min(iif(repeat = ?, 0, repeat))
        FROM runs CROSS JOIN episodes ON run_id = runs.id
        WHERE instance_id = ? AND runs.id != ?
        GROUP BY runs.id
        ORDER BY runs.id)";
    return database.rows(sql, {episode.repeat, episode.taskId, episode.runId}, [](Row &row) {
        return Sibling{row.next<qint64>(), row.next<qint64>(), row.next<QString>(), row.next<bool>()};
    });
}

} // namespace dwb
