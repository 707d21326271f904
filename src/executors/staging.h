#pragma once

#include "base/cancellation.h"
#include "core/executor.h"

#include <optional>

namespace dwb {

// Jobs need a dwb of this version. They run the archive that the key `archive` names, or else the cluster's
// own dwb, or else the archive that this program runs from. An archive is staged: it is sent once, and stays
// in the shared folder under a name made from its content.

struct ClusterPrograms
{
    QString dwb; // Its path there. Empty if the archive has yet to be sent.
    QString schedulerVersion;
    QString stagingFolder; // Empty if there is no archive.
};

// Jobs run a named archive outside any sandbox, so somebody else's experiment must not name one unasked. This
// is empty unless the user has still to confirm one.
QString unconfirmedArchive(const std::optional<ClusterSettings> &cluster);
void confirmArchive(const QString &path);

// Refuses unless jobs can be submitted there, and a dwb of this version is there or can be sent.
Result<ClusterPrograms> probeCluster(const ClusterSettings &cluster, const Cancellation &cancellation);

// Sends the archive if it is needed, and gives the path of dwb on the cluster.
Result<QString> stageProgram(const ClusterSettings &cluster, const Cancellation &cancellation);

} // namespace dwb
