#pragma once

#include "core/episode.h"
#include "core/scanner.h"
#include "store/database.h"

namespace dwb {

// It replaces what the scanner had found in the episode.
Result<void> storeScanResult(Database &database, const Scanner &scanner, const Episode &episode,
                             const QList<ScanAnswer> &answers);
// Absent if the scanner has not read the episode as it is now.
Result<std::optional<QList<ScanAnswer>>> loadScanAnswers(Database &database, qint64 scannerId,
                                                         qint64 episodeId);
// Of the scans that count.
Result<QList<ScanResult>> loadScanResults(Database &database, qint64 episodeId);

// By episode.
Result<QHash<qint64, ScanValue>> loadScanValues(Database &database, qint64 scannerId);
// By episode, of the version that counts. An episode whose level is unknown is absent.
Result<QHash<qint64, QString>> loadScanLevels(Database &database, const QString &scanName);
// Gives the episodes the values that count. The condition, with its one value, chooses their rows.
Result<void> addScanValues(Database &database, QList<Episode> &episodes, const QString &condition, qint64 id);
Result<bool> hasAnsweredAnything(Database &database, qint64 scannerId);

// What a model has answered to this request on any attempt of the episode. One with a value comes first.
Result<std::optional<ScanAnswer>> findScanReply(Database &database, qint64 episodeId, const QString &recipe);
Result<void> storeScanReply(Database &database, qint64 attemptId, const QString &recipe,
                            const ScanAnswer &answer);

} // namespace dwb
