#pragma once

#include "core/event.h"
#include "core/ledger.h"
#include "store/database.h"
#include "store/workspace.h"

namespace dwb {

// What a model call outside an episode's own events is for: an attempt, or else a suite.
struct CallSubject
{
    qint64 attemptId = 0;
    QString suiteName;
    QString scannerKey; // If it is for a scan.
};

// A sink for one ChatClient, which stores each request and what became of it.
EventSink sideCallRecorder(Workspace &workspace, const CallSubject &subject);

// What that sink does with each event. A request sets `callId`, and its outcome needs it.
Result<void> storeSideCall(Database &database, const CallSubject &subject, const Event &event,
                           qint64 &callId);
// Adds up the judges' calls on all attempts of this one's episode, in its summary row.
Result<void> summarizeJudgeSpend(Database &database, qint64 attemptId);
Result<Spend> writersSpend(Database &database, const QString &suiteName);

struct ScannerCalls
{
    Spend spend;
    std::optional<double> meanOutputTokens;
};

Result<ScannerCalls> loadScannerCalls(Database &database, const QString &scannerKey);

// Every request of every attempt, episode by episode, and then those of the judges.
Result<QList<LedgerEntry>> loadLedger(Database &database, qint64 experimentId);

} // namespace dwb
