#pragma once

#include "base/cancellation.h"
#include "core/executor.h"

#include <QMap>

namespace dwb {

using ClusterFiles = QMap<QString, QByteArray>; // By name.

// Runs the executor's script and resources/cluster/login.sh, here or through ssh to the host. They, arguments
// and files all travel on standard input. A host that cannot be reached is Transient.
Result<ClusterFiles> askCluster(const QString &executor, const QString &host, const QStringList &arguments,
                                const ClusterFiles &files, const Cancellation &cancellation);

} // namespace dwb
