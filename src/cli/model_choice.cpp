#include "cli/model_choice.h"

#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/prompt_folder.h"

namespace dwb::cli {

QList<Option> modelOptions()
{
    return {{"--with", Tr::tr("A TOML file, of which only [judge] and the endpoints are read"),
             Option::Kind::Optional},
            {"--model",
             Tr::tr("An endpoint of that file in place of its judge, or without a file a saved one"),
             Option::Kind::Optional},
            allowHostOption()};
}

Result<ModelChoice> chosenModel(const Invocation &call)
{
    if (!call.has("--with") && !call.has("--model"))
        return badInput(Tr::tr("Name the model: --with FILE, or --model and a saved endpoint."));
    JudgeFile file;
    if (call.has("--with"))
        file = DWB_TRY(readJudgeFile(call.value("--with")));
    else
        file.endpoints = DWB_TRY(loadSavedEndpoints());
    const QString source = call.has("--with") ? call.value("--with") : savedEndpointsPath();
    const QString name = call.has("--model") ? call.value("--model") : file.judge.model;
    if (name.isEmpty())
        return badInput(Tr::tr("%1 has no [judge]. Add one with a model, or name an endpoint with --model."),
                        source);
    if (!file.endpoints.contains(name))
        return badInput(Tr::tr("%1 has no endpoint \"%2\"."), source, name);
    if (file.hasBudget && !call.has("--total-usd"))
        printWarnings(
            {Tr::tr("The total_usd in %1 is not read here. --total-usd sets the budget.").arg(source)});
    return ModelChoice{file.endpoints[name], file.judge};
}

Option rubricsOption()
{
    return {"--rubrics",
            Tr::tr("An edition of the built-in rubrics; by default the latest, %1").arg(latestRubricEdition),
            Option::Kind::Optional};
}

Result<ModelChoice> chosenJudge(const Invocation &call)
{
    const std::optional<int> edition = DWB_TRY(call.count("--rubrics"));
    if (edition && (*edition < 1 || *edition > latestRubricEdition))
        return badInput(Tr::tr("--rubrics must be from 1 to %1."), latestRubricEdition);
    ModelChoice choice = DWB_TRY(chosenModel(call));
    if (edition)
        choice.judge.rubrics = edition;
    return choice;
}

Result<DraftingRequest> draftingRequestOf(const Invocation &call)
{
    const Adjustment adjustment = DWB_TRY(adjustmentIn(call));
    DraftingRequest request{.suiteName = call.value("--suite"),
                            .taskIds = call.given.value("--task"),
                            .alsoOthers = call.has("--all"),
                            .totalUsd = adjustment.totalUsd};
    request.workers = adjustment.workers.value_or(request.workers);
    request.endpoint = DWB_TRY(chosenModel(call)).endpoint;
    DWB_TRY(confirmHosts(call, {request.endpoint}));
    return request;
}

} // namespace dwb::cli
