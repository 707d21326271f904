#pragma once

#include "core/episode.h"
#include "core/experiment.h"
#include "core/scan_answer.h"
#include "store/database.h"

namespace dwb {

// One message, step or patch of an episode.
struct RecordPassage
{
    RecordPlace place;
    int turn = 0; // That it is, answers or leads up to.
    QString text;
};

// What a scan reads of an episode, and what it is asked about there.
struct ScanRecord
{
    QList<RecordPassage> passages;
    QList<ScanItem> items;
    bool hasKnownEnd = false;
    std::optional<ScanPart> lacking; // A part that the scan reads, and that is not on record.

    // A sentence that asks two things is two items with the same text. This one is among them.
    QList<ScanItem> itemsLike(const ScanItem &item) const;
};

// Whether its record will stay as it is.
bool isScannable(const Episode &episode);
// For a model, the agent's model is blotted out wherever the record names it.
Result<ScanRecord> loadScanRecord(Database &database, const Scan &scan, const Run &run,
                                  const Episode &episode);

// The first place that has these words. Spacing, letter case, the style of quotation marks and Markdown's
// emphasis do not count. The places of `turn` are looked at first.
std::optional<RecordPlace> findQuote(const ScanRecord &record, const QString &quote, int turn = 0);

} // namespace dwb
