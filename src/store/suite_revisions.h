#pragma once

#include "store/database.h"

#include <QSet>

namespace dwb {

// The tasks that any revision of the suite has had.
Result<QSet<QString>> listTaskIdsEverIn(Database &database, const QString &suiteName);

} // namespace dwb
