#pragma once

#include "core/report.h"
#include "scans/evidence.h"
#include "ui/session/shared_selection.h"

namespace dwb {

// What the Scans page reads from the workspace, in the background.

// The query, within the window's selection.
Result<EpisodeChoice> choiceWithin(Database &database, const SharedSelection &selection,
                                   const QString &query);

struct ScanOutlook
{
    Scan scan;
    bool isCurrent = false; // It is the version that counts, with this model.
    bool hasPending = false;
    QString forecast;
    QStringList warnings;
    ScanEvidence evidence;
    QHash<QString, QString> titleOfRun;
    Exhibit exhibit;
    Report chart; // Only the version that counts has one.
};

Result<ScanOutlook> loadScanOutlook(Workspace &workspace, Database &database, ScanRequest request,
                                    const SharedSelection &selection, bool withForecast);

// For each run, what tells it from the others.
QHash<qint64, QString> titlesOfRuns(const ChosenEpisodes &chosen);

} // namespace dwb
