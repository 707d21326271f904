#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// A baseline is a run of the same model and scaffold under another condition. It need not be chosen.

bool canBeBaseline(const Run &other, const Run &run, Condition condition);

// The dialogue run with its baselines under these conditions, all cut to the tasks that they share. Baselines
// that were not chosen are added to the study's runs.
Result<ConditionSet> loadConditionSet(Database &database, Study &study, const System &dialogue,
                                      const QList<Condition> &conditions, const QList<Run> &all);

// Fills in Study::firstMessageOf. It cuts nothing.
Result<void> addFirstMessageRuns(Database &database, Study &study, const QList<Run> &all);

} // namespace dwb
