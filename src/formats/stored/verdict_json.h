#pragma once

#include "core/verdict.h"

#include <QJsonObject>

namespace dwb {

// The test results in the shape of SWE-bench's reports, with the outcome beside them.
QJsonObject reportToJson(const Verdict &verdict);
Verdict reportFromJson(const QJsonObject &report);

} // namespace dwb
