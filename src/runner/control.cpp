#include "runner/control.h"

#include "base/application.h"
#include "base/file_lock.h"
#include "base/folders.h"
#include "formats/experiment/experiment_file.h"
#include "store/episodes.h"

#include <QFileInfo>
#include <QProcess>

namespace dwb {

bool isRunning(const Workspace &workspace, const ExperimentRecord &record)
{
    return FileLock::isHeld(workspace.lockPath(record.key));
}

Result<void> instruct(Workspace &workspace, const QString &name, Instruction instruction)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const ExperimentRecord record = DWB_TRY(loadExperiment(database, name));
        if (!isRunning(workspace, record))
            return badInput(Tr::tr("The experiment \"%1\" is not running."), name);
        if (record.instruction == Instruction::Cancel)
            return {};
        if (record.instruction == Instruction::Pause && instruction == Instruction::RetryErrors)
            return badInput(Tr::tr("The experiment \"%1\" is pausing. Resume it afterwards."), name);
        return setInstruction(database, record.id, instruction);
    });
}

Experiment Adjustment::appliedTo(Experiment experiment) const
{
    experiment.workers = workers.value_or(experiment.workers);
    if (setsBudget)
        experiment.limits.totalUsd = totalUsd;
    return experiment;
}

Result<void> adjust(Workspace &workspace, const QString &name, const Adjustment &adjustment)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const qint64 id = DWB_TRY(loadExperiment(database, name)).id;
        const Experiment experiment = adjustment.appliedTo(DWB_TRY(loadDefinition(database, id)));
        return storeDefinition(database, id, DWB_TRY(checked(experiment)));
    });
}

Result<void> liftStoppingRule(Workspace &workspace, const QString &name)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const qint64 id = DWB_TRY(loadExperiment(database, name)).id;
        Experiment experiment = DWB_TRY(loadDefinition(database, id));
        experiment.stop = Stop::Never;
        DWB_TRY(storeDefinition(database, id, experiment));
        return skipOnlyRuns(database, id, {});
    });
}

Result<void> resumeInBackground(const Workspace &workspace, const ExperimentRecord &record,
                                const QStringList &command)
{
    const QString program = programPath("dwb");
    const QString log = workspace.cacheFolder() + "/logs/" + keyAsFileName(record.key) + ".log";
    DWB_TRY(makeFolder(QFileInfo(log).path()));
    QProcess process;
    process.setProgram(program);
    process.setArguments(QStringList{"-w", workspace.path()} + command
                         + QStringList{"--wait", "--notify", "--", record.name});
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(log, QIODevice::Append);
    process.setStandardErrorFile(log, QIODevice::Append);
    if (!process.startDetached())
        return fail(ErrorKind::Failed, Tr::tr("Cannot start %1: %2"), program, process.errorString());
    return {};
}

} // namespace dwb
