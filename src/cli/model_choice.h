#pragma once

#include "cli/command.h"
#include "formats/experiment/experiment_file.h"
#include "tasks/drafting.h"

namespace dwb::cli {

// The model that --with and --model name, for work that is no experiment's own.
struct ModelChoice
{
    Endpoint endpoint;
    JudgeSettings judge;
};

QList<Option> modelOptions();
Result<ModelChoice> chosenModel(const Invocation &call);
// The same with the edition of the rubrics that this option names.
Option rubricsOption();
Result<ModelChoice> chosenJudge(const Invocation &call);

// With its host confirmed.
Result<DraftingRequest> draftingRequestOf(const Invocation &call);

} // namespace dwb::cli
