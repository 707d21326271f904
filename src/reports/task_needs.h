#pragma once

#include "analysis/task_needs.h"
#include "reports/comparing/study.h"

namespace dwb {

// Going by the baselines of the study's other systems. Its own would bias its gain: a task on which it
// happened to fail without a user would count as needing a question.
QMap<QString, TaskNeed> taskNeedsFor(const Study &study, const System &dialogue);
QString titleOf(TaskNeed need);

} // namespace dwb
