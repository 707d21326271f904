#include "core/quantity.h"

#include <QtMath>
#include <cmath>

namespace dwb {
namespace {

// A fraction of a cent must not read as free, so it keeps two digits.
int decimalsOfMoney(double usd)
{
    constexpr int usual = 3;
    constexpr int most = 8;
    const double size = std::abs(usd);
    return size < 1e-12 ? usual : std::clamp(1 - qFloor(std::log10(size)), usual, most);
}

QString printedP(double p, const QLocale &locale)
{
    constexpr double finest = 0.001;
    if (p < finest)
        return '<' + printed(finest, 3, locale);
    // Rounding must not take a significant p up to the level.
    return printed(p < significanceLevel ? std::min(p, significanceLevel - finest) : p, 3, locale);
}

} // namespace

QString printed(double number, int decimals, const QLocale &locale)
{
    const QString digits = locale.toString(std::abs(number), 'f', decimals);
    const bool isNegative = number < 0 && digits != locale.toString(0.0, 'f', decimals);
    return isNegative ? u'−' + digits : digits;
}

QString printed(double value, Quantity quantity, const QLocale &locale)
{
    switch (quantity) {
    case Quantity::Share:
        return printed(100 * value, 1, locale);
    case Quantity::Money:
        return printed(value, decimalsOfMoney(value), locale);
    case Quantity::PValue:
        return printedP(value, locale);
    case Quantity::Number:
        break;
    }
    return printed(value, 2, locale);
}

QString asLowerBound(const QString &number)
{
    return u'≥' + number;
}

} // namespace dwb
