#pragma once

#include "reading/transcript.h"
#include "scans/record.h"

namespace dwb {

// How a scan is put to a person, who is to read and answer just what its model does.

// The entry of the turn that the item is about has a mark.
QList<TranscriptEntry> entriesOfRecord(const ScanRecord &record, const ScanItem &item);
// In Markdown.
QString guidanceOn(const Scan &scan);

} // namespace dwb
