#pragma once

#include "runner/driver.h"
#include "store/workspace.h"

namespace dwb {

enum class ShardEnd {
    Done,      // All is published, and its files on the node may go.
    OutOfTime, // It was interrupted, and had got somewhere: another job may take it up.
    Stopped,
    Outdated, // Its attempts have gone on elsewhere, so its files on this node must go.
};

// Does one shard's work in a workspace of its own, on a node's disk. `folder` is the submission's, which
// docs/reference/cluster-jobs.md describes.
Result<ShardEnd> runShard(const std::shared_ptr<Workspace> &workspace, const QString &folder, int shard,
                          const Cancellation &interruption);

} // namespace dwb
