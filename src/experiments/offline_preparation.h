#pragma once

#include "experiments/preparation.h"

namespace dwb {

// Builds or pulls the tasks' environments into a folder, for machines without a network. It runs no tests, so
// it suits a login node. Gives the cause for each task that failed. One thread at a time calls `say`.
Result<QMap<QString, QString>> prepareInto(const QString &folder, const QList<Task> &tasks,
                                           const PreparationRequest &request, const Progress &say,
                                           const Cancellation &cancellation);

} // namespace dwb
