#pragma once

#include "analysis/asking.h"
#include "reading/wording.h"

namespace dwb {

// A run's asking in words, for the window and the command line.

QList<Measure> figuresOf(const Asking &asking, int dumpSize);

} // namespace dwb
