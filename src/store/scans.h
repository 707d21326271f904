#pragma once

#include "core/scanner.h"
#include "store/database.h"

namespace dwb {

// For each of the workspace's scans, the scanner whose answers count. They are ordered by name.
Result<QList<Scanner>> listCurrentScanners(Database &database);
Result<std::optional<Scanner>> findCurrentScanner(Database &database, const QString &name);
// Every version that was saved or tried, the oldest first.
Result<QList<Scanner>> listAllScanners(Database &database);
// Zero if it has not been stored.
Result<qint64> findScannerId(Database &database, const QString &key);

// The id of the scanner, which is made if it is new. Otherwise it keeps its endpoint.
Result<qint64> insertScanner(Database &database, const Scanner &scanner);
// The same, but it is reached through this endpoint from now on.
Result<qint64> storeScanner(Database &database, const Scanner &scanner);

Result<void> makeScannerCurrent(Database &database, qint64 scannerId);
Result<void> storeScanBudget(Database &database, qint64 scannerId, std::optional<double> totalUsd);
Result<void> storeFollowing(Database &database, const QString &name, bool follows);
// Its answers stay on record, and count again if the same scan is added again.
Result<void> unlistScan(Database &database, const QString &name);

QList<Scan> scansOf(const QList<Scanner> &scanners);

} // namespace dwb
