#pragma once

#include "base/cancellation.h"

#include <QMap>

namespace dwb {

using ClusterFiles = QMap<QString, QByteArray>; // By name.

// Runs resources/cluster/login.sh on this machine, or through ssh if there is a host. Script, arguments and
// files all travel on standard input. A host that cannot be reached is Transient.
Result<ClusterFiles> askCluster(const QString &host, const QStringList &arguments, const ClusterFiles &files,
                                const Cancellation &cancellation);

struct ClusterPrograms
{
    QString dwb; // Its path there.
    QString slurmVersion;
};

// Refuses unless jobs can be submitted there, to a dwb of this version.
Result<ClusterPrograms> probeCluster(const QString &host, const Cancellation &cancellation);

} // namespace dwb
