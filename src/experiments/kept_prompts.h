#pragma once

#include "core/plan.h"
#include "store/database.h"

namespace dwb {

// An experiment that exists keeps the prompts that it has stored, whatever a later version of the workbench
// ships. Only what the user has written in the workspace's prompt folder can ask for others.

// Its stored prompts, and any that it lacks and could need, such as a scaffold that was written since.
Prompts keptPrompts(const Prompts &stored, const Prompts &current);

// The kept prompts, with the user's own text for each that the user has changed from the built-in one.
Prompts withUsersEdits(Prompts kept, const Prompts &current);

// The prompts for the judge of an existing experiment: those of its latest judge, with the user's edits and
// added scales.
Result<Prompts> promptsForItsJudge(Database &database, qint64 experimentId, const Prompts &current);

// A warning if a new experiment would get other prompts than this plan's runs or its judge do.
QStringList keptPromptWarnings(const Plan &plan, const Prompts &current);

} // namespace dwb
