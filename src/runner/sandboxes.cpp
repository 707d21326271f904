#include "runner/sandboxes.h"

#include "store/preparations.h"

#include <QCoreApplication>

namespace dwb {

QString mergeSandboxNames(const QString &earlier, const QString &later)
{
    QStringList names = (earlier + "; " + later).split("; ", Qt::SkipEmptyParts);
    names.removeDuplicates();
    return names.join("; ");
}

Result<std::unique_ptr<SandboxProvider>> openSandboxes(const Workspace &workspace, const Plan &plan,
                                                       const QString &experimentKey)
{
    // Our own programs hold the starter suite's answers.
    const QString programs = QCoreApplication::applicationDirPath();
    const bool isPreparation = plan.experiment.name.startsWith(preparationPrefix)
                               && std::ranges::all_of(plan.experiment.agents, isCalibration);
    const SandboxSettings settings{.cache = workspace.cacheFolder(),
                                   .scratch = workspace.scratchFolder(experimentKey),
                                   .secrets = {workspace.path(), workspace.path() + "-wal",
                                               workspace.cacheFolder(), programs + "/dwb",
                                               programs + "/dialogue-workbench"},
                                   .containers = plan.experiment.containers,
                                   .usedBefore = plan.storedSandbox,
                                   .expectsBrokenTasks = isPreparation};
    return SandboxProvider::open(plan.experiment.sandbox, settings, plan.tasks);
}

} // namespace dwb
