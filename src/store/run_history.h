#pragma once

#include "core/experiment.h"
#include "store/database.h"

namespace dwb {

// When, and by what, the attempts of a launched run were begun.
struct RunHistory
{
    QStringList days; // As YYYY-MM-DD in UTC, the earliest first.
    QStringList programVersions;
};

using RunHistories = QHash<qint64, RunHistory>; // By run.

// An imported run has none, since its attempts are dated by the import.
Result<RunHistories> loadRunHistories(Database &database, const QList<Run> &runs);

} // namespace dwb
