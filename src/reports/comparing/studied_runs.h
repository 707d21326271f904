#pragma once

#include "reports/comparing/study.h"

namespace dwb {

Result<Run> runNamed(const QList<Run> &runs, const QString &name);

// Those of the runs' tasks on which gold was unresolved or empty resolved.
Result<QStringList> brokenTasksOf(Database &database, const QList<Run> &runs);
// The tasks that some of these runs have and others lack.
Result<QSet<QString>> unsharedTasksOf(Database &database, const QList<Run> &runs);

// With the episodes that pass the study's filter.
Result<StudiedRun> loadStudiedRun(Database &database, const Run &run, const Study &study);

} // namespace dwb
