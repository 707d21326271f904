#include "core/estimate.h"

namespace dwb {

void addEstimateTo(QJsonObject &json, const QString &key, const std::optional<Estimate> &estimate)
{
    const bool hasInterval = estimate && estimate->hasInterval();
    json[key] = estimate ? estimate->value : QJsonValue();
    json["ci_low"] = hasInterval ? estimate->low : QJsonValue();
    json["ci_high"] = hasInterval ? estimate->high : QJsonValue();
}

QJsonObject estimateToJson(const QString &key, const std::optional<Estimate> &estimate)
{
    QJsonObject json;
    addEstimateTo(json, key, estimate);
    return json;
}

} // namespace dwb
