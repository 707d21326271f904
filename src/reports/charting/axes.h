#pragma once

#include "base/result.h"
#include "core/mapping.h"
#include "core/report.h"

namespace dwb {

// Gives one axis of all panels the range of their marks and lines, and zero if that is wanted.
void fitAxis(Chart &chart, Axis Panel::*axis, bool withZero = true);
// The same with some room at either end, and not widened to round numbers.
void fitAxisClosely(Chart &chart, Axis Panel::*axis, bool isLogarithmic = false);

// Sets the limits and scales that the user has asked for. What then lies outside is cut, and the caption says
// so.
Result<void> applyAxisChoices(Report &report, const Mapping &mapping);

} // namespace dwb
