#pragma once

#include "reports/gating/gate_result.h"

namespace dwb {

// A gate's result for a script, for a CI server and for people. `notes` are the study's caveats.

QJsonObject toJson(const GateResult &result);

// A test case for each margin. One that is undecided is an error, so that a CI server does not show it as
// green.
QByteArray toJUnit(const GateResult &result, const QStringList &notes);

// A table whose counts link to the lists of their tasks.
QByteArray toSummary(const Study &study, const GateResult &result, const QStringList &notes);

} // namespace dwb
