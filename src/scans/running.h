#pragma once

#include "base/progress.h"
#include "scans/asker.h"
#include "scans/planning.h"

namespace dwb {

// Scans the plan's pending episodes, and blocks until they are done or something stops it. Each answer is
// stored as it arrives, so the same request goes on from there. An error of the watcher is a pause, which
// lets the calls under way end. The plan's scanner gets its id.
Result<DriveResult> runScan(Workspace &workspace, ScanPlan &plan, const Watcher &watcher,
                            const Cancellation &cancellation);

// What a batch of calls to a scanner's model needs.
struct PaidBatch
{
    Scanner scanner;
    ScanRequest request; // For its workers and its budget.
    QList<Episode> episodes;
    QString activity;
    // It is called on any thread, once for each episode.
    std::function<Result<void>(const ScanAsker &, const Episode &)> job;
};

// Refuses a model that is missing, or that cannot keep to the budget.
Result<EndpointAccess> unlockForScan(const Scanner &scanner, const ScanRequest &request,
                                     const Cancellation &cancellation);
Result<DriveResult> runPaidBatch(Workspace &workspace, const PaidBatch &batch, const EndpointAccess &access,
                                 const Watcher &watcher, const Cancellation &cancellation);

} // namespace dwb
