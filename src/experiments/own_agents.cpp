#include "experiments/own_agents.h"

#include "agents/program/fingerprint.h"
#include "base/application.h"
#include "base/consents.h"
#include "base/files.h"
#include "formats/experiment/agent_tables.h"
#include "sandbox/toolchains.h"

#include <QDir>
#include <QJsonArray>

namespace dwb {
namespace {

QStringList foldersOf(const Plan &plan)
{
    QStringList folders;
    for (const Run &run : plan.runs)
        folders << plan.experiment.agentPrograms.value(run.agent).folders;
    folders.removeDuplicates();
    return folders;
}

// Once an experiment has started, its agent cannot be mended, so these mistakes are caught before.
Result<void> checkCanStart(const AgentProgram &program, const Plan &plan)
{
    const QFileInfo file(program.command.value(0));
    if (!file.isAbsolute() || !file.isFile())
        return {};
    const auto holdsIt = [&](const QString &folder) { return folderHolds(folder, file.path()); };
    if (std::ranges::any_of(program.folders, holdsIt)) {
        if (!file.isExecutable())
            return badInput(Tr::tr("The agent's program %1 is not executable."), file.filePath());
        return {};
    }
    // An image may have a program of its own at that path.
    const bool hasNoImages =
        plan.experiment.sandbox == "bubblewrap"
        || (plan.experiment.sandbox == "auto" && std::ranges::all_of(plan.tasks, &Task::hasOwnRepository));
    QStringList visible{"/usr", "/bin", "/sbin", "/opt/env", "/testbed"};
    for (const Task &task : plan.tasks)
        visible << task.toolchains();
    if (hasNoImages && std::ranges::none_of(visible, holdsIt))
        return badInput(
            Tr::tr(
                "The sandbox would not have the agent's program %1. Add its folder to the agent's folders."),
            file.filePath());
    return {};
}

} // namespace

QStringList unconfirmedFolders(const Plan &plan)
{
    QStringList folders = foldersOf(plan);
    folders.removeIf([](const QString &folder) { return hasConsent(Consent::AgentFolder, folder); });
    return folders;
}

void confirmFolder(const QString &folder)
{
    giveConsent(Consent::AgentFolder, folder);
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
    for (const Run &run : plan.runs)
        DWB_TRY(checkCanStart(plan.experiment.agentPrograms.value(run.agent), plan));
    return {};
}

Result<void> checkAgentsUnchanged(const QList<Run> &storedRuns, const Experiment &experiment,
                                  const Cancellation &cancellation)
{
    for (const auto &[agent, program] : experiment.agentPrograms.asKeyValueRange()) {
        const auto run = std::ranges::find(storedRuns, agent, &Run::agent);
        if (run != storedRuns.end())
            DWB_TRY(checkAgentUnchanged(*run, program, cancellation));
    }
    return {};
}

QStringList uncheckedAgentWarnings(const QList<Run> &storedRuns, const Experiment &experiment)
{
    QStringList warnings;
    for (const Run &run : storedRuns) {
        if (takesFingerprint(experiment.agentPrograms.value(run.agent))
            && !run.provenance.contains(fingerprintKey))
            warnings
                << Tr::tr("This experiment has no fingerprint of \"%1\", so a change to that agent would go "
                          "unnoticed.")
                       .arg(run.agent);
    }
    warnings.removeDuplicates();
    return warnings;
}

Result<void> fingerprintNewAgents(const QList<Run> &storedRuns, Plan &plan, const Cancellation &cancellation)
{
    for (const QString &agent : std::as_const(plan.experiment.agents)) {
        const AgentProgram program = plan.experiment.agentPrograms.value(agent);
        const bool hasRun = std::ranges::find(storedRuns, agent, &Run::agent) != storedRuns.end();
        if (hasRun || !takesFingerprint(program))
            continue;
        const QStringList fingerprint = DWB_TRY(fingerprintOf(program, cancellation));
        for (Run &run : plan.runs) {
            if (run.agent == agent)
                run.provenance[fingerprintKey] = QJsonArray::fromStringList(fingerprint);
        }
    }
    return {};
}

Result<AgentProgram> knownAgentIn(const QString &name, const QString &folder)
{
    AgentProgram program = DWB_TRY(parseAgentPrograms(resourceText("reference/" + name + ".toml"))).first();
    const QString executable = "bin/" + program.command.first();
    const QString root = QFileInfo(folder).canonicalFilePath();
    if (!QFileInfo(root + '/' + executable).isExecutable())
        return badInput(Tr::tr("%1 has no %2. Choose the Python environment that it is installed in."),
                        folder, executable);
    program.command.first() = root + '/' + executable;
    program.folders = {root};
    // A virtual environment only links to its Python.
    const QString python = QFileInfo(root + "/bin/python").canonicalFilePath().section('/', 0, -3);
    if (!python.isEmpty() && python != root && !python.startsWith("/usr"))
        program.folders << python;
    return program;
}

} // namespace dwb
