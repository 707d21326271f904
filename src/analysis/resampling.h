#pragma once

#include "core/estimate.h"

#include <QList>

#include <functional>
#include <optional>

namespace dwb {

// From the sum of each column. It may be undefined, as a ratio is when there is nothing to divide by.
using Statistic = std::function<std::optional<double>(const QList<double> &sums)>;

// A seeded 95% percentile bootstrap. Each column has one number for each task, and tasks are drawn whole.
// There is no interval if the statistic is undefined in more resamples than a tail holds.
std::optional<Interval> bootstrap(const QList<QList<double>> &columns, const Statistic &statistic);
Interval bootstrapMean(const QList<double> &values);

double sumOf(const QList<double> &values);

double meanOf(const QList<double> &values);

// Of their mean. It needs at least two.
double standardErrorOf(const QList<double> &values);

} // namespace dwb
