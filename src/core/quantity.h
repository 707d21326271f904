#pragma once

#include <QLocale>
#include <QString>

namespace dwb {

// What a number is, which decides how it is rounded. Tables, captions and macros all print by this.
enum class Quantity {
    Share, // From 0 to 1. It is printed in percent, without the sign.
    Number,
    Money,
    PValue,
};

inline constexpr double significanceLevel = 0.05;

// With a true minus sign.
QString printed(double number, int decimals, const QLocale &locale);
QString printed(double value, Quantity quantity, const QLocale &locale = QLocale::c());

// For a value that is known only to be at least this.
QString asLowerBound(const QString &number);

} // namespace dwb
