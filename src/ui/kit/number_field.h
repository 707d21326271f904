#pragma once

#include "base/result.h"

#include <QLocale>

#include <cmath>
#include <optional>

namespace dwb {

// Text fields for numbers that may be unknown, which a spin box cannot say.

inline QString numberText(std::optional<double> number)
{
    return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest)
                        .replace('.', QLocale().decimalPoint())
                  : QString();
}

inline Result<std::optional<double>> optionalNumber(const QString &text, const QString &fieldName)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    bool isNumber = false;
    // A point is always a decimal point, or a budget of 2.500 could become 2500.
    const double number = text.trimmed().replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || number < 0)
        return badInput(Tr::tr("%1 must be a number such as 2.5, or empty."), fieldName);
    return number;
}

// For a spin box whose zero means "not set".
inline std::optional<int> positive(int number)
{
    return number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace dwb
