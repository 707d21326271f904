#include "experiments/drafts.h"

#include "core/user_axes.h"
#include "endpoints/model_choices.h"
#include "experiments/planning.h"
#include "formats/experiment/experiment_file.h"

namespace dwb {

bool lacksModel(const Experiment &experiment)
{
    return experiment.models.isEmpty() && experiment.needsModel();
}

bool needsUser(const Experiment &experiment)
{
    return experiment.conditions.contains(Condition::Dialogue)
           && !std::ranges::all_of(experiment.agents, isCalibration);
}

Experiment withPlaceholderModel(Experiment experiment)
{
    const QString name = freeEndpointName("model", experiment.endpoints.keys());
    experiment.endpoints[name] = {.name = name, .baseUrl = QUrl("http://model.invalid"), .model = name};
    experiment.models = QStringList{name};
    return experiment;
}

Result<PlannedDraft> planDraft(const Workspace &workspace, Database &database, Experiment draft)
{
    // The planner would choose the same user, but its warning speaks of the file's keys.
    const bool lacksUser = needsUser(draft) && userModelsOf(draft).isEmpty() && draft.person.isEmpty();
    QStringList warnings;
    if (lacksUser && !draft.models.isEmpty()) {
        draft.userModel = draft.models.first();
        warnings << Tr::tr("No user is chosen, so %1 plays the user too.").arg(draft.userModel);
    }
    const Experiment valid = DWB_TRY(checked(draft));
    PlannedDraft planned;
    planned.plan = DWB_TRY(planExperiment(workspace, valid, Growth::Allowed));
    planned.plan.warnings << warnings;
    planned.outlook = DWB_TRY(outlookOf(database, planned.plan));
    return planned;
}

} // namespace dwb
