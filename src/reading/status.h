#pragma once

#include "analysis/endings.h"
#include "reading/queries.h"

namespace dwb {

// An experiment's state in words, for the window and the command line.

// "Spent: $31.20 of $50.00"
QString describeSpend(const ExperimentOverview &overview);
// What each experiment that measures its replies or facts has cost besides.
QStringList describeProbingSpend(const ExperimentOverview &overview);
// "18 min left". Empty unless it is running and every run has an episode to go by.
QString describeTimeLeft(const ExperimentOverview &overview);
// What stopping early has saved. Empty if nothing is skipped.
QString describeSaving(const ExperimentOverview &overview);
// For one that is unfinished and not running.
QString whyItHasStopped(const ExperimentOverview &overview);
// The suites, verdicts and scores that its figures still lack.
QStringList awaitedWorkOf(const ExperimentOverview &overview);
// Why it has stopped or what it is waiting for, and what else someone reading its figures should know.
QStringList noticesOf(const ExperimentOverview &overview);
// The part of that which holds once it has ended.
QStringList caveatsOf(const ExperimentOverview &overview);
QString describe(const EndingGroup &group);

// Signs that a model or its server is not working as the experiment assumes. They are worth knowing while it
// runs, since every further episode costs money.
QStringList healthWarningsOf(const ExperimentOverview &overview);

} // namespace dwb
