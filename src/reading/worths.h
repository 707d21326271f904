#pragma once

#include "core/probe.h"
#include "store/database.h"

namespace dwb {

// What a run's probes have found so far.

// By episode and turn.
Result<QList<TurnWorth>> loadTurnWorths(Database &database, const Run &run);
// By task and fact. An earlier version of a task's ledger stands in until the current one has a verdict.
Result<QList<FactWorth>> loadFactWorths(Database &database, const Run &run);

// "+60"
QString worthText(const Worth &worth);
// "[+12, +85]"
QString worthIntervalText(const Worth &worth);
// "+60 points [12, 85]: 4 of 5 resolved with it, and 1 of 5 without"
QString describe(const Worth &worth);
QString describeOutdated(const FactWorth &ofFact);
QJsonObject toJson(const TurnWorth &ofTurn, const QString &runName);
QJsonObject toJson(const FactWorth &ofFact, const QString &runName);
// By Fisher's exact test, since with few tries the interval leaves zero too easily. If not, it may still
// matter.
bool isShownToMatter(const Worth &worth);

} // namespace dwb
