#include "cli/driving.h"
#include "cli/episode_choice.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "experiments/forks.h"

namespace dwb::cli {
namespace {

Result<Exit> fork(const Invocation &call)
{
    const Episode parent = DWB_TRY(namedEpisode(call)).episode;
    const bool withholds = call.has("--withhold") || call.has("--withhold-all");
    if (int(call.has("--reply")) + int(call.has("--again")) + int(withholds) > 1)
        return badInput(Tr::tr("Give only one of --reply, --again and --withhold."));
    ForkRequest request{.episodeId = parent.id,
                        .text = call.value("--reply"),
                        .staysAway = call.has("--withhold-all"),
                        .scaffold = call.value("--prompt"),
                        .name = call.value("--name")};
    request.turn = DWB_TRY(call.count("--turn")).value_or(0);
    request.times = DWB_TRY(call.count("--times")).value_or(1);
    if (request.turn < 1 || request.times < 1)
        return badInput(Tr::tr("--turn and --times count from 1."));
    request.reply = withholds             ? ForkReply::Withheld
                    : call.has("--again") ? ForkReply::Again
                    : call.has("--reply") ? ForkReply::Written
                                          : ForkReply::Same;
    const auto storedRun = DWB_TRY(loadRun(call.database, parent.runId));
    const Endpoints known = DWB_TRY(loadDefinition(call.database, storedRun.experimentId)).endpoints;
    if (!call.has("--with") && known.contains(call.value("--model")))
        request.model = known[call.value("--model")];
    else if (call.has("--model") || call.has("--with"))
        request.model = DWB_TRY(chosenModel(call)).endpoint;
    const Plan plan = DWB_TRY(planFork(*call.workspace, request));
    return drivePlan(call, plan, [&] {
        if (const auto overview = loadOverview(*call.workspace, call.database, plan.experiment.name))
            printRuns(overview->runs, call.json);
    });
}

} // namespace

Subcommand forkCommand()
{
    using enum Option::Kind;
    return {"fork", Tr::tr("Rewind an episode to a turn, and go on from there in another way"),
            episodeOptions()
                + QList<Option>{{"--turn", Tr::tr("The agent's message to go on from, counted from 1")},
                                {"--reply", Tr::tr("What the user says to it, in place of what they said"),
                                 Optional},
                                {"--again", Tr::tr("Have the user answer it anew"), Switch},
                                {"--withhold", Tr::tr("The user is unavailable at that turn"), Switch},
                                {"--withhold-all", Tr::tr("And at all later ones"), Switch},
                                {"--prompt",
                                 Tr::tr("A scaffold, or a Markdown file, in place of the parent's prompt"),
                                 Optional},
                                {"--times", Tr::tr("How often; by default once"), Optional},
                                {"--name", Tr::tr("Of the fork's experiment"), Optional},
                                notifyOption()}
                + modelOptions(),
            fork};
}

} // namespace dwb::cli
