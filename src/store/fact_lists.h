#pragma once

#include "core/facts.h"
#include "store/database.h"

#include <QHash>

namespace dwb {

// By fact listKeyOf(), with those of the starter suite.
Result<QHash<QString, FactList>> loadFactLists(Database &database);
Result<std::optional<FactList>> loadFactList(Database &database, const QString &issue);
Result<void> appendFactList(Database &database, const QString &issue, const FactList &factList);

} // namespace dwb
