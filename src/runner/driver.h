#pragma once

#include "base/cancellation.h"
#include "runner/stop_rules.h"
#include "store/experiments.h"

namespace dwb {

// Gets a stored experiment's work done, here or on a cluster. While it does, it obeys the instruction and
// the budget in the workspace, whichever program changes them.
class Driver
{
public:
    // They are never called at the same time.
    struct Observer
    {
        std::function<void(const Run &, const Episode &)> rested;
        std::function<void()> tick; // Many times a second, on the thread of drive().
        std::function<void(const Run &, const QString &taskId)> waiting; // For a person.
    };

    virtual ~Driver() = default;

    virtual const ExperimentRecord &record() const = 0;

    // Blocks until all is done or something stops it, and then gives up the lock. Call it once.
    // Cancelling `interruption.early()` lets the steps under way end. Cancelling all of it cuts them short,
    // or leaves a cluster to itself. Either way, the attempts can go on later.
    virtual DriveResult drive(const Cancellation &interruption, const Observer &observer = {}) = 0;
};

} // namespace dwb
