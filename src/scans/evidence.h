#pragma once

#include "core/scan_answer.h"
#include "core/scan_tally.h"
#include "scans/planning.h"

namespace dwb {

// One answer, with the episode that it is about.
struct EvidenceRow
{
    qint64 episodeId = 0;
    QString run;
    QString taskId;
    int repeat = 1;
    int item = 0; // Its place among the episode's turns or questions, from 1. It is zero for a whole episode.
    ScanAnswer answer;
};

struct ScanEvidence
{
    ScanTally tally;
    QList<EvidenceRow> rows;
    bool isCut = false; // There are more rows than were asked for.
};

// In the order of the episodes. With `mostRows`, the hits come first, then what is missing, and then the
// rest.
Result<ScanEvidence> loadEvidence(Database &database, const Scanner &scanner, const ChosenEpisodes &chosen,
                                  std::optional<qsizetype> mostRows = {});

QJsonObject toJson(const Scan &scan, const EvidenceRow &row);

} // namespace dwb
