#pragma once

#include "core/judge.h"
#include "store/workspace.h"

namespace dwb {

// By its name, or by either half of that if no other version shares it.
Result<Judge> findJudge(Database &database, const QString &name);

// Makes an earlier version's scores count for the runs, or with the id zero those of an imported file. Calls
// no model. What that version has not scored then awaits it.
Result<void> useJudge(Workspace &workspace, const QList<qint64> &runIds, qint64 judgeId);

} // namespace dwb
