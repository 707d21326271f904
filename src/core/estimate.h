#pragma once

#include <QJsonObject>
#include <optional>
#include <utility>

namespace dwb {

using Interval = std::pair<double, double>;

// A value with its 95% interval. Shares go from 0 to 1.
struct Estimate
{
    double value = 0;
    double low = 0;
    double high = 0;

    // An interval of no width means that the tasks agree or are too few, and not certainty. It is never
    // shown.
    bool hasInterval() const { return high - low > 1e-12; }
    // Subtracting keeps a zero from getting a minus sign in exports.
    Estimate negated() const { return {0 - value, 0 - high, 0 - low}; }

    bool operator==(const Estimate &) const = default;
};

// Adds the value under this key, with ci_low and ci_high.
void addEstimateTo(QJsonObject &json, const QString &key, const std::optional<Estimate> &estimate);
// An object with only those three.
QJsonObject estimateToJson(const QString &key, const std::optional<Estimate> &estimate);

} // namespace dwb
