#pragma once

#include "base/progress.h"
#include "hub/hub_cache.h"
#include "hub/hub_client.h"

namespace dwb {

// Goes on from what an earlier try has left. The destination appears only once it matches its checksum.
Result<void> downloadChecked(HubClient &client, const HubFile &file, const QString &destination,
                             const Pulse &pulse);

// Brings a file of a data set or model into the cache, as `path` within its commit.
Result<void> cacheFile(HubClient &client, const HubCache &cache, const QString &path, const HubFile &file,
                       const Watcher &watcher, const Cancellation &cancellation);

} // namespace dwb
