#pragma once

#include <QtGlobal>

#include <optional>

namespace dwb {

// The least true difference that a paired test at this level has an 80% chance to find. The tasks'
// differences lie within ±range, and `sumOfSquares` is theirs. Absent if no difference has that chance.
std::optional<double> detectableDifference(qsizetype tasks, double sumOfSquares, double range, double level);

} // namespace dwb
