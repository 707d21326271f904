#pragma once

#include "core/estimate.h"

#include <QList>

#include <optional>

namespace dwb {

// Corrects the mean of a judge's values with people's labels on a random sample of the same episodes.

struct LabelledValue
{
    double label = 0;
    double judged = 0;
};

struct CorrectedMean
{
    Estimate estimate; // Of the mean that people would give to these very episodes.
    double weight = 0; // Of the judge, from 0 to 1.
    int labels = 0;
    int labelsToHalve = 0; // How many more would make the interval half as wide.
};

// With fewer, the spread of the judge's errors cannot be told.
inline constexpr int fewestLabels = 10;

// `judged` has every episode's value, those of the sample included. `step` is the least by which a label can
// differ from a value. It is absent with too few labels.
std::optional<CorrectedMean> correctedMean(const QList<double> &judged, const QList<LabelledValue> &sample,
                                           double step);

} // namespace dwb
