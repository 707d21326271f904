#pragma once

#include "reports/comparing/levels.h"

namespace dwb {

// Gives each model its own colour, or each condition if nothing else varies, and lets the other factors
// decide the shape. Where a third factor varies, a chart that can show facets gets one for each of its
// levels. Runs that their factors do not tell apart keep their own styles.
void styleByFactors(Study &study, bool canShowFacets);

// If the chart's legend lists every system, it gets the shorter one of their colours and shapes.
void useFactorKeys(Chart &chart, const Study &study);

// The study's own, or else one without a title that holds all systems.
QList<Facet> facetsOf(const Study &study);

} // namespace dwb
