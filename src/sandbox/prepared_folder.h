#pragma once

#include "sandbox/backend.h"

namespace dwb {

// A prepared folder is a cache that was filled where there is a network, with a record of what each task
// needs of it. Machines without a network only read it, so any number of them can share it without locks.

// It names the prepared folder that this process is to use.
inline constexpr auto preparedVariable = "DWB_PREPARED";

// Prepares the task, and records it. The backend's cache is `folder`.
Result<void> addToPreparedFolder(const QString &folder, const Backend &backend, const Task &task,
                                 const Progress &progress, const Cancellation &cancellation);

// Fails, saying how to mend it, unless the task was prepared there for this kind of backend. For a task that
// runs in an image, the environment is empty.
Result<Environment> findPrepared(const QString &folder, const Backend &backend, const Task &task);

// The error for something that the folder lacks.
Error notPrepared(const QString &folder, const QString &what);

} // namespace dwb
