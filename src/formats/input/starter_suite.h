#pragma once

#include "base/result.h"
#include "core/facts.h"
#include "core/task.h"

namespace dwb {

inline constexpr QLatin1String starterSuiteName("starter");

// The built-in tasks. Each carries its project's files, so a stored one outlives changes to them.
Result<QList<Task>> readStarterSuite();
// By fact listKeyOf().
QHash<QString, FactList> starterFactLists();

} // namespace dwb
