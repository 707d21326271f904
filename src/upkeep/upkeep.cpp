#include "upkeep/upkeep.h"

#include "base/folders.h"
#include "core/model_identity.h"
#include "exchange/imports/run_import.h"
#include "formats/experiment/experiment_file.h"
#include "reading/queries.h"
#include "reading/wording.h"
#include "reports/comparing/study.h"
#include "reports/paper/saved_exhibits.h"
#include "store/dropped_episodes.h"
#include "store/exhibits.h"
#include "store/probes.h"
#include "store/run_upkeep.h"

namespace dwb {
namespace {

Result<void> checkUnneeded(Database &database, const Run &run)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(database));
    for (const Exhibit &exhibit : DWB_TRY(listExhibits(database))) {
        if (runsShownBy(database, exhibit, choices).contains(run.name))
            return badInput(
                Tr::tr("The saved figure or table \"%1\" shows \"%2\". Change or remove that first, or "
                       "archive the run."),
                exhibit.name, run.name);
    }
    if (const QStringList forks = DWB_TRY(listForksOfRun(database, run.id)); !forks.isEmpty())
        return badInput(Tr::tr("\"%1\" was forked from \"%2\". Delete the fork first, or archive the run."),
                        forks.first(), run.name);
    return {};
}

// Whoever deletes their own conversations also means those whose logs are gone.
Result<QList<RunOverview>> withDroppedConversations(const Workspace &workspace, Database &database,
                                                    const QString &name)
{
    const QList<RunOverview> named = DWB_TRY(findRuns(workspace, database, {name}));
    QList<RunOverview> runs = named;
    for (const RunOverview &overview : named) {
        const qint64 archiveId =
            overview.run.isPersonal() ? DWB_TRY(findArchive(database, overview.run.id)) : 0;
        if (archiveId != 0 && !idsOf(runs).contains(archiveId)) {
            const QString archive = DWB_TRY(loadRun(database, archiveId)).name;
            runs << DWB_TRY(findRuns(workspace, database, {archive}));
        }
    }
    return runs;
}

Result<QList<RunOverview>> deletableRuns(const Workspace &workspace, Database &database, const QString &name)
{
    QList<RunOverview> runs = DWB_TRY(withDroppedConversations(workspace, database, name));
    QStringList ofProbes;
    for (const RunOverview &overview : std::as_const(runs)) {
        const Run &run = overview.run;
        if (!run.isImported && DWB_TRY(listRuns(database, run.experimentId)).size() != runs.size())
            return badInput(
                Tr::tr("\"%1\" can be deleted only with its experiment \"%2\". It can be archived alone."),
                name, run.experimentName);
        DWB_TRY(checkUnneeded(database, run));
        for (const Run &probe : DWB_TRY(listProbeRuns(database, run)))
            ofProbes << probe.experimentName;
    }
    // Probes mean nothing without the run that they measure, so they go with it.
    ofProbes.removeDuplicates();
    for (const QString &experimentName : std::as_const(ofProbes)) {
        const ExperimentOverview probes = DWB_TRY(loadOverview(workspace, database, experimentName));
        if (probes.isRunning)
            return badInput(Tr::tr("The experiment \"%1\" is running. Pause it first."), experimentName);
        runs << probes.runs;
    }
    return runs;
}

Result<ExperimentRecord> experimentNamedBy(Database &database, const QString &name)
{
    const std::optional<Run> run = DWB_TRY(findRunNamed(database, name));
    if (run && run->experimentName != name && DWB_TRY(findExperiment(database, name)))
        return badInput(Tr::tr("\"%1\" names both an imported run and an experiment. Edit the run to give it "
                               "another name first."),
                        name);
    return loadExperiment(database, run ? run->experimentName : name);
}

Result<void> renameExperiment(Database &database, const ExperimentRecord &record, const QString &newName)
{
    if (DWB_TRY(findExperiment(database, newName)))
        return badInput(Tr::tr("There is already an experiment \"%1\"."), newName);
    Experiment definition = DWB_TRY(loadDefinition(database, record.id));
    definition.name = newName;
    const auto valid = DWB_TRY(checked(definition));
    DWB_TRY(storeDefinition(database, record.id, valid));
    for (const Run &run : DWB_TRY(listRuns(database, record.id))) {
        const QString runName = newName + '/' + run.name.section('/', 1);
        if (DWB_TRY(findRunNamed(database, runName)))
            return badInput(Tr::tr("There is already a run \"%1\"."), runName);
        DWB_TRY(storeRunName(database, run.id, runName));
        DWB_TRY(renameRunInExhibits(database, run.name, runName));
        DWB_TRY(renameRunInExhibits(database, qualifiedModel(run.model, record.name),
                                    qualifiedModel(run.model, newName)));
    }
    return storeExperimentName(database, record.id, newName);
}

} // namespace

Result<std::unique_ptr<FileLock>> holdIdle(const Workspace &workspace, const ExperimentRecord &record)
{
    auto lock = DWB_TRY(FileLock::tryAcquire(workspace.lockPath(record.key)));
    if (!lock || record.isSubmitted)
        return badInput(Tr::tr("The experiment \"%1\" is running. Pause it first."), record.name);
    return lock;
}

Result<void> renameRuns(Workspace &workspace, const QString &name, const QString &newName)
{
    const auto reader = DWB_TRY(workspace.reader());
    const ExperimentRecord record = DWB_TRY(experimentNamedBy(*reader, name));
    if (std::optional<Run> run = DWB_TRY(findRunNamed(*reader, name)); run && run->isImported) {
        run->name = newName;
        return editRun(workspace, *run);
    }
    if (record.isImported)
        return badInput(Tr::tr("\"%1\" only holds imported runs. Rename those."), name);
    if (record.name != name)
        return badInput(Tr::tr("\"%1\" takes its name from the experiment \"%2\". Rename that."), name,
                        record.name);
    const auto lock = DWB_TRY(holdIdle(workspace, record));
    return workspace.write([&](Database &database) { return renameExperiment(database, record, newName); });
}

Result<void> archiveRuns(Workspace &workspace, const QString &name, bool isArchived)
{
    return workspace.write([&](Database &database) -> Result<void> {
        for (const qint64 id : idsOf(DWB_TRY(findRuns(workspace, database, {name}))))
            DWB_TRY(storeArchived(database, id, isArchived));
        return {};
    });
}

Result<QString> describeDeletion(const Workspace &workspace, Database &database, const QString &name)
{
    DWB_TRY(experimentNamedBy(database, name));
    const ExperimentOverview doomed{.runs = DWB_TRY(deletableRuns(workspace, database, name))};
    int labels = 0;
    for (const qint64 id : idsOf(doomed.runs))
        labels += DWB_TRY(countLabelsOfRun(database, id));
    return withArgs(
        Tr::tr("Deleting \"%1\" cannot be undone.\n\nRuns: %2\nEpisodes: %3\nLabels: %4\nWhat they cost: %5"),
        name, doomed.runs.size(), doomed.total().started, labels, describe(doomed.total().totalSpend()));
}

Result<void> deleteRuns(Workspace &workspace, const QString &name)
{
    const auto reader = DWB_TRY(workspace.reader());
    const ExperimentRecord record = DWB_TRY(experimentNamedBy(*reader, name));
    const auto lock = DWB_TRY(holdIdle(workspace, record));
    DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
        for (const qint64 id : idsOf(DWB_TRY(deletableRuns(workspace, database, name))))
            DWB_TRY(eraseRun(database, id));
        return {};
    }));
    removeFolder(workspace.scratchFolder(record.key));
    return {};
}

} // namespace dwb
