#pragma once

#include "base/json_fields.h"

#include <QMap>

namespace dwb {

// How much worse than a baseline a candidate may be.
struct Gate
{
    static constexpr double usualDrop = 5;

    QString baseline;              // A run's name.
    std::optional<double> maxDrop; // Of the resolve rate, in points.
    QMap<QString, double> maxRise; // These two are by measure, in percent of the baseline's mean.
    QMap<QString, double> maxFall;

    // A gate that names no margin at all has the usual one for the rate.
    std::optional<double> dropOrUsual() const
    {
        return maxDrop || !maxRise.isEmpty() || !maxFall.isEmpty() ? maxDrop : usualDrop;
    }

    bool operator==(const Gate &) const = default;
};

template <>
inline constexpr auto jsonFields<Gate> = [](auto &gate, auto field) {
    field("baseline", gate.baseline);
    field("max_drop", gate.maxDrop);
    field("max_rise", gate.maxRise);
    field("max_fall", gate.maxFall);
};

} // namespace dwb
