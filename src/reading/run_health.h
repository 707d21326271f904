#pragma once

#include "reading/queries.h"

namespace dwb {

// Signs that a model or its server is not working as the experiment assumes. They are worth knowing while it
// runs, since every further episode costs money.
QStringList healthWarningsOf(const ExperimentOverview &overview);

} // namespace dwb
