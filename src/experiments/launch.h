#pragma once

#include "base/file_lock.h"
#include "runner/driver.h"
#include "store/workspace.h"

namespace dwb {

// An experiment that has been stored, and that no other program can drive while the lock lives.
struct Launched
{
    ExperimentRecord record;
    std::unique_ptr<FileLock> lock;
};

// The stored experiment of the plan's name, or else a record with no id and a new key.
Result<ExperimentRecord> recordFor(Database &database, const Plan &plan);

enum class DrivenOn { ThisMachine, Cluster };

// Takes the experiment's lock, and only then stores the plan.
Result<Launched> storeLaunch(Workspace &workspace, const QString &key, const Plan &plan, DrivenOn place);

// For work on this machine. It checks keys, sandbox and workspace before it stores anything.
Result<std::unique_ptr<Driver>> prepareLocalDriver(const std::shared_ptr<Workspace> &workspace, Plan plan,
                                                   const Cancellation &cancellation);

} // namespace dwb
