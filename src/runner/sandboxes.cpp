#include "runner/sandboxes.h"

#include "base/installation.h"
#include "sandbox/prepared_folder.h"
#include "store/preparations.h"

#include <QCoreApplication>
#include <QDir>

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
    SandboxSettings settings{.cache = workspace.cacheFolder(),
                             .scratch = workspace.scratchFolder(experimentKey),
                             .secrets = {workspace.path(), workspace.path() + "-wal", workspace.cacheFolder(),
                                         programs + "/dwb", programs + "/dialogue-workbench"},
                             .containers = plan.experiment.containers,
                             .usedBefore = plan.storedSandbox,
                             .expectsBrokenTasks = isPreparation};
    if (const QString archive = archiveFolder(); !archive.isEmpty())
        settings.secrets << archive + "/programs";
    if (const QString prepared = qEnvironmentVariable(preparedVariable); !prepared.isEmpty()) {
        settings.prepared = QDir(prepared).absolutePath();
        settings.secrets << settings.prepared;
    }
    return SandboxProvider::open(plan.experiment.sandbox, settings, plan.tasks);
}

} // namespace dwb
