#include "store/scan_results.h"

#include "store/scans.h"

namespace dwb {
namespace {

ScanValue readScanValue(Row &row)
{
    ScanValue value{.number = row.getOrNull<double>("number"),
                    .level = row.get<QString>("level"),
                    .items = row.get<int>("items"),
                    .missing = fromName<AnswerStatus>(row.get<QString>("missing")),
                    .missingItems = row.get<int>("missing_items")};
    if (const auto counts = row.get<QByteArray>("counts"); counts != "{}")
        decodeJson(storedObject(counts), value.counts);
    return value;
}

QList<ScanAnswer> readScanAnswers(Row &row)
{
    return fromJson<QList<ScanAnswer>>(storedObject(row.get<QByteArray>("answers")).value("answers"));
}

} // namespace

Result<void> storeScanResult(Database &database, const Scanner &scanner, const Episode &episode,
                             const QList<ScanAnswer> &answers)
{
    const ScanValue value = valueOfAnswers(scanner.scan, answers);
    const QVariant patch =
        scanner.scan.reads(ScanPart::Patch) ? episode.patchAttemptId.value_or(0) : QVariant();
    // The run may have been deleted since the episode was read.
    const char *sql = R"(
        INSERT OR REPLACE INTO scan_results
            (attempt_id, scanner_id, patch_attempt_id, number, level, counts, items, missing, missing_items, answers)
        SELECT id, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ? FROM attempts WHERE id = ?)";
    return database.execute(sql,
                            {scanner.id, patch, nullable(value.number), value.level,
                             jsonText(encodeJson(value.counts).toObject()), value.items,
                             value.missing ? nameOf(*value.missing) : QVariant(), value.missingItems,
                             jsonText({{"answers", encodeJson(answers)}}), episode.attemptId.value_or(0)});
}

Result<std::optional<QList<ScanAnswer>>> loadScanAnswers(Database &database, qint64 scannerId,
                                                         qint64 episodeId)
{
    const auto found = DWB_TRY(
        database.rows("SELECT answers FROM standing_scan_results WHERE episode_id = ? AND scanner_id = ?",
                      {episodeId, scannerId}, readScanAnswers));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

Result<QList<ScanResult>> loadScanResults(Database &database, qint64 episodeId)
{
    QList<ScanResult> results;
    const QList<Scanner> scanners = DWB_TRY(listCurrentScanners(database));
    for (const Scanner &scanner : scanners) {
        if (const auto answers = DWB_TRY(loadScanAnswers(database, scanner.id, episodeId)))
            results.append({scanner.scan, *answers});
    }
    return results;
}

Result<QHash<qint64, ScanValue>> loadScanValues(Database &database, qint64 scannerId)
{
    const char *sql =
        "SELECT episode_id, number, level, counts, items, missing, missing_items FROM standing_scan_results "
        "WHERE scanner_id = ?";
    const auto rows = DWB_TRY(database.rows(sql, {scannerId}, [](Row &row) {
        return std::pair(row.get<qint64>("episode_id"), readScanValue(row));
    }));
    return QHash<qint64, ScanValue>(rows.begin(), rows.end());
}

Result<QHash<qint64, QString>> loadScanLevels(Database &database, const QString &scanName)
{
    const char *sql = "SELECT episode_id, level FROM scan_values WHERE scan = ? AND level IS NOT NULL";
    const auto rows = DWB_TRY(database.rows(
        sql, {scanName}, [](Row &row) { return std::pair{row.next<qint64>(), row.next<QString>()}; }));
    return QHash<qint64, QString>(rows.begin(), rows.end());
}

Result<void> addScanValues(Database &database, QList<Episode> &episodes, const QString &condition, qint64 id)
{
    struct Found
    {
        qint64 episodeId;
        QString scan;
        ScanValue value;
    };
    const QString sql = R"(
        SELECT episode_id, scan, number, level, counts, items, missing, missing_items FROM scan_values
        WHERE EXISTS (SELECT 1 FROM scans) AND episode_id IN (SELECT id FROM episodes WHERE %1))";
    const QList<Found> all = DWB_TRY(database.rows(sql.arg(condition), {id}, [](Row &row) {
        return Found{row.get<qint64>("episode_id"), row.get<QString>("scan"), readScanValue(row)};
    }));
    for (const Found &found : all) {
        // The episodes are ordered by id.
        const auto episode = std::ranges::lower_bound(episodes, found.episodeId, {}, &Episode::id);
        if (episode != episodes.end() && episode->id == found.episodeId)
            episode->scans[found.scan] = found.value;
    }
    return {};
}

Result<bool> hasAnsweredAnything(Database &database, qint64 scannerId)
{
    return database.value<bool>(
        "SELECT EXISTS (SELECT 1 FROM scan_results WHERE scanner_id = ? AND items > 0 AND missing IS NULL)",
        {scannerId});
}

Result<std::optional<ScanAnswer>> findScanReply(Database &database, qint64 episodeId, const QString &recipe)
{
    const char *sql = R"(
        SELECT data FROM attempts JOIN scan_replies ON attempt_id = attempts.id
        WHERE episode_id = ? AND recipe = ?
        ORDER BY data ->> 'status' != 'answered', scan_replies.id LIMIT 1)";
    const auto data = DWB_TRY(database.value<QByteArray>(sql, {episodeId, recipe}));
    return data.isEmpty() ? std::nullopt : std::optional(fromJson<ScanAnswer>(storedObject(data)));
}

Result<void> storeScanReply(Database &database, qint64 attemptId, const QString &recipe,
                            const ScanAnswer &answer)
{
    return database.execute("INSERT INTO scan_replies (key, attempt_id, recipe, data) VALUES (?, ?, ?, ?)",
                            {newKey(), attemptId, recipe, jsonText(toJson(answer))});
}

} // namespace dwb
