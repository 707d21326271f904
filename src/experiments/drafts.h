#pragma once

#include "experiments/outlook.h"
#include "store/workspace.h"

namespace dwb {

// A draft is an experiment that is still being put together in the window.

// Whether it has a scaffold that needs a model, and no model.
bool lacksModel(const Experiment &experiment);
// Whether some of its runs have a dialogue.
bool needsUser(const Experiment &experiment);
// Lets a draft be counted before it has a model. Such a plan must never be started.
Experiment withPlaceholderModel(Experiment experiment);

struct PlannedDraft
{
    Plan plan;
    Outlook outlook;
};

// It holds the draft to the rules of a file. The draft may extend the stored experiment of its name.
Result<PlannedDraft> planDraft(const Workspace &workspace, Database &database, Experiment draft);

} // namespace dwb
