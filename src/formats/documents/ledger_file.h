#pragma once

#include "core/ledger.h"

namespace dwb {

QJsonArray ledgerToJson(const QList<LedgerEntry> &ledger);
// The same fields. Unknown values are empty.
QByteArray ledgerToCsv(const QList<LedgerEntry> &ledger);

} // namespace dwb
