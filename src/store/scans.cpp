#include "store/scans.h"

#include "formats/experiment/endpoint_tables.h"

namespace dwb {
namespace {

Scanner readScanner(Row &row)
{
    return {.id = row.get<qint64>("id"),
            .key = row.get<QString>("key"),
            .scan = fromJson<Scan>(storedObject(row.get<QByteArray>("definition"))),
            .endpoint = parseEndpoints(row.get<QString>("endpoint")).value_or(Endpoints()).values().value(0),
            .prompts = {toTextMap(storedObject(row.get<QByteArray>("prompts")))},
            .follows = row.get<bool>("follows"),
            .totalUsd = row.getOrNull<double>("total_usd")};
}

QString endpointColumnOf(const Scanner &scanner)
{
    return scanner.hasModel() ? endpointsToToml({{scanner.endpoint.name, scanner.endpoint}}) : QString("");
}

} // namespace

Result<QList<Scanner>> listCurrentScanners(Database &database)
{
    const char *sql =
        "SELECT scanners.*, follows FROM scans JOIN scanners ON id = scanner_id ORDER BY scans.name";
    return database.remembered("current scanners", [&] { return database.rows(sql, {}, readScanner); });
}

Result<std::optional<Scanner>> findCurrentScanner(Database &database, const QString &name)
{
    for (const Scanner &scanner : DWB_TRY(listCurrentScanners(database))) {
        if (scanner.scan.name == name)
            return scanner;
    }
    return std::nullopt;
}

Result<QList<Scanner>> listAllScanners(Database &database)
{
    return database.rows("SELECT *, 0 AS follows FROM scanners ORDER BY id", {}, readScanner);
}

Result<qint64> findScannerId(Database &database, const QString &key)
{
    return database.value<qint64>("SELECT id FROM scanners WHERE key = ?", {key});
}

Result<qint64> insertScanner(Database &database, const Scanner &scanner)
{
    DWB_TRY(database.execute(
        "INSERT OR IGNORE INTO scanners (key, name, definition, endpoint, prompts) VALUES (?, ?, ?, ?, ?)",
        {scanner.key, scanner.scan.name, jsonText(toJson(scanner.scan)), endpointColumnOf(scanner),
         jsonText(toJsonObject(scanner.prompts.files))}));
    return findScannerId(database, scanner.key);
}

Result<qint64> storeScanner(Database &database, const Scanner &scanner)
{
    const qint64 id = DWB_TRY(insertScanner(database, scanner));
    DWB_TRY(
        database.execute("UPDATE scanners SET endpoint = ? WHERE id = ?", {endpointColumnOf(scanner), id}));
    return id;
}

Result<void> makeScannerCurrent(Database &database, qint64 scannerId)
{
    // A question without a model could not be asked of new episodes.
    const char *sql = R"(
        INSERT INTO scans (name, scanner_id) SELECT name, id FROM scanners WHERE id = ?
        ON CONFLICT DO UPDATE SET
            scanner_id = excluded.scanner_id,
            follows = follows AND (
                SELECT endpoint != '' OR definition ->> 'regex' != '' FROM scanners WHERE id = excluded.scanner_id))";
    return database.execute(sql, {scannerId});
}

Result<void> storeScanBudget(Database &database, qint64 scannerId, std::optional<double> totalUsd)
{
    return database.execute("UPDATE scanners SET total_usd = ? WHERE id = ?",
                            {nullable(totalUsd), scannerId});
}

Result<void> storeFollowing(Database &database, const QString &name, bool follows)
{
    return database.execute("UPDATE scans SET follows = ? WHERE name = ?", {follows, name});
}

Result<void> unlistScan(Database &database, const QString &name)
{
    return database.execute("DELETE FROM scans WHERE name = ?", {name});
}

QList<Scan> scansOf(const QList<Scanner> &scanners)
{
    QList<Scan> scans;
    for (const Scanner &scanner : scanners)
        scans << scanner.scan;
    return scans;
}

} // namespace dwb
