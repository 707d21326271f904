#pragma once

#include "core/judgement.h"

#include <QJsonObject>

namespace dwb {

// The stored form, which `dwb show` prints too: add fields, but change none.
QJsonObject toJson(const Judgement &judgement);
Judgement judgementFromJson(const QJsonObject &object);

} // namespace dwb
