#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "scans/planning.h"

namespace dwb {

// Finds what to ask: a model describes some episodes in a sentence each, and then proposes categories.

inline constexpr int usualDiscoverySize = 40;
inline constexpr int largestDiscoverySize = 200;

struct DescribedEpisode
{
    qint64 episodeId = 0;
    QString run;
    QString taskId;
    ScanAnswer description;
};

struct Discovery
{
    Scan scan; // It has not been saved.
    QList<DescribedEpisode> episodes;
    Spend spent;
    QStringList warnings;
};

// The request's scan gives the name and the parts to read. Its question says what is of interest, and may be
// empty. Its trial size is the number of episodes to describe. After a pause, asking again does only the
// rest.
Result<Discovery> findPatterns(Workspace &workspace, const ScanRequest &request, const Watcher &watcher,
                               const Cancellation &cancellation);

} // namespace dwb
