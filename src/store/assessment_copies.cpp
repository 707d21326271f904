#include "store/assessment_copies.h"

#include "store/judgements.h"
#include "store/side_calls.h"
#include "store/turn_verdicts.h"

namespace dwb {
namespace {

struct Table
{
    QList<QVariantList> AssessmentRows::*rows;
    int columns;
    const char *select; // Both statements take the attempt's id first.
    const char *insert;
};

constexpr std::array tables{
    Table{&AssessmentRows::judgements, 5,
          R"(
        SELECT judges.key, judgements.key, recipe, at, data
        FROM judgements
        JOIN judges ON judges.id = judge_id
        WHERE attempt_id = ?
        ORDER BY judgements.id)",
          R"(
        INSERT OR IGNORE INTO judgements (attempt_id, judge_id, key, recipe, at, data)
        VALUES (?, (SELECT id FROM judges WHERE key = ?), ?, ?, ?, ?)
        RETURNING 1)"},
    Table{&AssessmentRows::calls, 6,
          "SELECT key, sent_at, cost_usd, request, outcome, scanner FROM side_calls WHERE attempt_id = ? "
          "ORDER BY id",
          R"(
        INSERT INTO side_calls (attempt_id, suite_name, key, sent_at, cost_usd, request, outcome, scanner)
        VALUES (?, '', ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET cost_usd = excluded.cost_usd, outcome = excluded.outcome
        WHERE outcome = '' AND excluded.outcome != ''
        RETURNING 1)"},
    Table{&AssessmentRows::labels, 7,
          R"(
        SELECT key, reply, criterion, rater, rater_kind, value, at
        FROM labels
        WHERE attempt_id = ?
        ORDER BY id)",
          R"(
        INSERT OR IGNORE INTO labels (attempt_id, key, reply, criterion, rater, rater_kind, value, at)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
        RETURNING 1)"},
    Table{&AssessmentRows::sampleItems, 3,
          R"(
        SELECT key, position, reply
        FROM sample_items
        JOIN samples ON samples.id = sample_id
        WHERE attempt_id = ?)",
          R"(
        INSERT OR IGNORE INTO sample_items (attempt_id, sample_id, position, reply)
        VALUES (?, (SELECT id FROM samples WHERE key = ?), ?, ?)
        RETURNING 1)"},
    Table{&AssessmentRows::notes, 5,
          "SELECT key, turn, tags, edited_at, text FROM notes WHERE attempt_id = ? ORDER BY id",
          R"(
        INSERT INTO notes (attempt_id, key, turn, tags, edited_at, text)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET tags = excluded.tags, text = excluded.text,
            edited_at = excluded.edited_at
        WHERE edited_at < excluded.edited_at
        RETURNING 1)"},
    Table{
        &AssessmentRows::scanReplies, 3,
        "SELECT key, recipe, data FROM scan_replies WHERE attempt_id = ? ORDER BY id",
        "INSERT OR IGNORE INTO scan_replies (attempt_id, key, recipe, data) VALUES (?, ?, ?, ?) RETURNING 1"},
    Table{&AssessmentRows::scanResults, 10, R"(
        SELECT key, (SELECT key FROM attempts WHERE id = patch_attempt_id), patch_attempt_id IS NULL,
            number, level, counts, items, missing, missing_items, answers
        FROM scan_results JOIN scanners ON scanners.id = scanner_id WHERE attempt_id = ?)",
          R"(
        INSERT INTO scan_results
            (attempt_id, scanner_id, patch_attempt_id, number, level, counts, items, missing, missing_items, answers)
        VALUES (?, (SELECT id FROM scanners WHERE key = ?),
            coalesce((SELECT id FROM attempts WHERE key = ?), iif(?, NULL, 0)), ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET (number, level, counts, items, missing, missing_items, answers) =
            (excluded.number, excluded.level, excluded.counts, excluded.items, NULL, 0, excluded.answers)
        WHERE missing IS NOT NULL AND excluded.missing IS NULL AND patch_attempt_id IS excluded.patch_attempt_id
        RETURNING 1)"},
    // As with an episode's own verdict, a copy is never reused for another episode.
    Table{&AssessmentRows::turnVerdicts, 4,
          "SELECT verdict_key, turn, resolved, before_review FROM turn_verdicts WHERE attempt_id = ?",
          R"(
              INSERT OR IGNORE INTO turn_verdicts (attempt_id, verdict_key, turn, resolved, before_review)
              VALUES (?, ?, ?, ?, ?)
              RETURNING 1)"}};

} // namespace

Result<AssessmentRows> loadAssessmentRows(Database &database, qint64 attemptId)
{
    AssessmentRows rows;
    for (const Table &table : tables) {
        rows.*table.rows = DWB_TRY(database.rows(table.select, {attemptId}, [&](Row &row) {
            QVariantList values(table.columns);
            for (QVariant &value : values)
                value = row.nextOrNull<QVariant>().value_or(QVariant());
            return values;
        }));
    }
    return rows;
}

Result<bool> insertAssessmentRows(Database &database, qint64 attemptId, const AssessmentRows &rows)
{
    bool hasAdded = false;
    for (const Table &table : tables) {
        for (const QVariantList &values : rows.*table.rows)
            hasAdded =
                DWB_TRY(database.value<bool>(table.insert, QVariantList{attemptId} + values)) || hasAdded;
    }
    if (!hasAdded)
        return false;
    const auto judgeIds = DWB_TRY(database.column<qint64>(
        "SELECT DISTINCT judge_id FROM judgements WHERE attempt_id = ?", {attemptId}));
    for (const qint64 judgeId : judgeIds)
        DWB_TRY(summarizeJudgements(database, attemptId, judgeId));
    DWB_TRY(summarizeJudgeSpend(database, attemptId));
    DWB_TRY(summarizeTurnVerdicts(database, attemptId));
    return true;
}

QSet<QString> keysNamedIn(const AssessmentRows &rows)
{
    QSet<QString> keys;
    for (const QVariantList &values : rows.judgements + rows.sampleItems + rows.scanResults)
        keys << values.first().toString();
    return keys;
}

Result<void> renameRaters(AssessmentRows &rows, const std::function<Result<QString>(const Rater &)> &nameFor)
{
    constexpr qsizetype name = 3;
    constexpr qsizetype kind = 4;
    for (QVariantList &label : rows.labels)
        label[name] =
            DWB_TRY(nameFor({label[name].toString(),
                             fromName<RaterKind>(label[kind].toString()).value_or(RaterKind::Model)}));
    return {};
}

} // namespace dwb
