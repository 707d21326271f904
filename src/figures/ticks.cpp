#include "figures/ticks.h"

#include <cmath>

namespace dwb {
namespace {

constexpr double slack = 1e-9;

double roomFor(double length, Qt::Orientation orientation, const Theme &theme)
{
    return std::clamp(length
                          / (theme.em()
                             * (orientation == Qt::Horizontal ? 2.7
                                : theme.isForScreen           ? 1.45
                                                              : 2.0)),
                      3.0, 7.0);
}

// The first round one that is at least this long.
double stepOf(const Axis &axis, double shortest)
{
    const double least = std::max(shortest, axis.scale == Scale::Count ? 1 : slack);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 2.5, 5.0}) {
        const double step = factor * power;
        const bool isWanted = factor != 2.5 || (axis.scale == Scale::Share && std::abs(step - 0.25) < slack);
        if (isWanted && step >= least * (1 - slack))
            return step;
    }
    return 10 * power;
}

QString labelOf(double value, double step, const Theme &theme)
{
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - slack)));
    return theme.locale.toString(value + 0.0, 'f', decimals).replace('-', u'−');
}

QList<Tick> logarithmicTicks(const Axis &axis, double steps, double shown, const Theme &theme)
{
    const double decades = std::log10(axis.high / axis.low);
    const QList<int> factors = 3.4 * decades <= steps || decades < 1.2 ? QList{1, 2, 5}
                               : 2.2 * decades <= steps                ? QList{1, 3}
                                                                       : QList{1};
    const int stride = std::max(1, static_cast<int>(std::ceil(1.3 * decades / steps)));
    QList<Tick> ticks;
    for (auto exponent = static_cast<int>(std::floor(std::log10(axis.low)));
         exponent <= std::log10(axis.high); exponent += stride) {
        const double power = std::pow(10, exponent);
        for (const int factor : factors) {
            if (factor * power >= axis.low && factor * power <= axis.high)
                ticks.append({factor * power, labelOf(factor * power * shown, power * shown, theme)});
        }
    }
    return ticks;
}

} // namespace

QList<Tick> ticksOf(const Axis &axis, double length, Qt::Orientation orientation, const Theme &theme)
{
    if (axis.scale == Scale::Categories)
        return {};
    const double steps = roomFor(length, orientation, theme);
    const double shown = axis.scale == Scale::Share ? 100 : 1;
    // A short stretch of a logarithmic axis has too few round numbers of its own.
    if (axis.isLogarithmic) {
        if (const QList<Tick> ticks = logarithmicTicks(axis, steps, shown, theme);
            ticks.size() > 2 || axis.high > 8 * axis.low)
            return ticks;
    }
    const double step = stepOf(axis, (axis.high - axis.low) / steps);
    QList<Tick> ticks;
    for (auto index = static_cast<qint64>(std::ceil(axis.low / step - slack));
         static_cast<double>(index) <= axis.high / step + slack; ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.append({value, labelOf(value * shown, step * shown, theme)});
    }
    return ticks;
}

Axis rounded(Axis axis, double length, Qt::Orientation orientation, const Theme &theme)
{
    if (axis.isFixed || axis.isLogarithmic || (axis.scale != Scale::Number && axis.scale != Scale::Share))
        return axis;
    const double steps = roomFor(length, orientation, theme);
    const Interval range(axis.low, axis.high);
    double step = (axis.high - axis.low) / steps;
    // The wider range may call for a longer step.
    double taken = 0;
    do {
        step = stepOf(axis, step);
        axis.low = std::floor(range.first / step + slack) * step;
        axis.high = std::ceil(range.second / step - slack) * step;
        taken = (axis.high - axis.low) / step;
        step *= 1.1;
    } while (taken > steps + slack);
    // Print has no room to spare for a tick that lies far beyond the marks.
    if (const double beyond = 0.3 * step; !theme.isForScreen) {
        axis.low = std::max(axis.low, range.first - beyond);
        axis.high = std::min(axis.high, range.second + beyond);
    }
    return axis;
}

} // namespace dwb
