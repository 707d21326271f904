#pragma once

#include "reading/queries.h"
#include "ui/kit/check_list.h"

namespace dwb {

int wholeDialoguesOf(const RunOverview &overview);

// Runs to tick, titled by their factors, and by their experiments if they are of several. Each is known by
// its name, which is its tooltip too.
QList<CheckList::Choice> choicesOfRuns(const QList<RunOverview> &overviews);
// Only those that have dialogues to rate, and with their number.
QList<CheckList::Choice> choicesOfDialogues(const QList<RunOverview> &overviews);

} // namespace dwb
