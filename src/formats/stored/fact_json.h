#pragma once

#include "core/facts.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dwb {

QJsonArray toJson(const QList<Fact> &facts);
QList<Fact> factsFromJson(const QJsonArray &items);
QJsonObject toJson(const FactTrace &trace);
FactTrace traceFromJson(const QJsonObject &object);
QJsonObject toJson(const FactTally &tally);
FactTally tallyFromJson(const QJsonObject &object);

} // namespace dwb
