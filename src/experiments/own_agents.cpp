#include "experiments/own_agents.h"

#include "base/application.h"
#include "base/files.h"
#include "formats/experiment/intervention_tables.h"
#include "sandbox/toolchains.h"

#include <QDir>

namespace dwb {
namespace {

constexpr auto foldersKey = "confirmedAgentFolders";

QStringList foldersOf(const Plan &plan)
{
    QStringList folders;
    for (const Run &run : plan.runs)
        folders << plan.experiment.acpPrograms.value(run.agent).folders;
    folders.removeDuplicates();
    return folders;
}

} // namespace

QStringList unconfirmedFolders(const Plan &plan)
{
    const QStringList confirmed = userSettings().value(foldersKey).toStringList();
    QStringList folders = foldersOf(plan);
    folders.removeIf([&](const QString &folder) { return confirmed.contains(folder); });
    return folders;
}

void confirmFolder(const QString &folder)
{
    QSettings settings = userSettings();
    settings.setValue(foldersKey, settings.value(foldersKey).toStringList() << folder);
}

Result<void> checkAgentFolders(const Workspace &workspace, const Plan &plan)
{
    QStringList secrets{QDir::homePath(), workspace.path(), programPath("dwb")};
    for (const Task &task : plan.tasks) {
        if (task.repoUrl.startsWith('/'))
            secrets << task.repoUrl;
    }
    for (const QString &folder : foldersOf(plan)) {
        if (!QFileInfo(folder).isDir())
            return badInput(Tr::tr("The agent's folder %1 does not exist."), folder);
        for (const QString &secret : secrets + QStringList{workspace.cacheFolder()}) {
            if (folderHolds(folder, secret) || (secret != secrets.first() && folderHolds(secret, folder)))
                return badInput(Tr::tr("The agent's folder %1 would show it %2. Name only the folder that it "
                                       "is installed in."),
                                folder, secret);
        }
    }
    return {};
}

Result<AcpProgram> openHandsIn(const QString &folder)
{
    const QString root = QFileInfo(folder).canonicalFilePath();
    if (!QFileInfo(root + "/bin/openhands").isExecutable())
        return badInput(
            Tr::tr("%1 has no bin/openhands. Choose the Python environment that it is installed in."),
            folder);
    AcpProgram program = DWB_TRY(parseAcpPrograms(resourceText("reference/openhands.toml"))).first();
    program.command.first() = root + "/bin/openhands";
    program.folders = {root};
    // A virtual environment only links to its Python.
    const QString python = QFileInfo(root + "/bin/python").canonicalFilePath().section('/', 0, -3);
    if (!python.isEmpty() && python != root && !python.startsWith("/usr"))
        program.folders << python;
    return program;
}

} // namespace dwb
