#pragma once

#include "runner/stop_rules.h"

namespace dwb {

// False on a cluster node, say. D-Bus must then not be tried, since it would start a bus of its own.
bool hasSessionBus();

// A desktop notification that the experiment has ended or paused. Does nothing without a desktop.
void notifyStopped(const QString &experimentName, const DriveResult &result);
void notifyWaiting(const QString &runName, const QString &taskId);

} // namespace dwb
