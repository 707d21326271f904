#include "base/disk_space.h"
#include "cli/command.h"
#include "cli/output.h"
#include "store/snapshots.h"
#include "upkeep/cache.h"
#include "upkeep/upkeep.h"

namespace dwb::cli {
namespace {

Result<Exit> renameNamed(const Invocation &call)
{
    DWB_TRY(renameRuns(*call.workspace, call.value("NAME"), call.value("NEW")));
    if (call.json)
        printJson(QJsonObject{{"name", call.value("NEW")}});
    return Exit::Done;
}

Result<Exit> archiveNamed(const Invocation &call)
{
    DWB_TRY(archiveRuns(*call.workspace, call.value("NAME"), !call.has("--restore")));
    printRuns(DWB_TRY(findRuns(*call.workspace, call.database, {call.value("NAME")})), call.json);
    return Exit::Done;
}

Result<Exit> deleteNamed(const Invocation &call)
{
    const QString loss = DWB_TRY(describeDeletion(*call.workspace, call.database, call.value("NAME")));
    if (!call.has("--yes"))
        return badInput(Tr::tr("%1\n\nNothing was deleted. Add --yes to go ahead."), loss);
    DWB_TRY(deleteRuns(*call.workspace, call.value("NAME")));
    if (call.json)
        printJson(QJsonObject{{"deleted", call.value("NAME")}});
    return Exit::Done;
}

Result<Exit> showCache(const Invocation &call)
{
    if (const QString kept = call.has("--clean") ? DWB_TRY(cleanCache(*call.workspace)) : QString();
        !kept.isEmpty())
        printNote(kept);
    const qint64 bytes = cacheSize(*call.workspace, interruption().early());
    if (interruption().early().isCancelled())
        return cancelled();
    const QString folder = call.workspace->cacheFolder();
    call.json ? printJson(QJsonObject{{"folder", folder}, {"bytes", bytes}})
              : printLine(withArgs("%1: %2", folder, describeSize(bytes)));
    return Exit::Done;
}

Result<Exit> restoreWorkspace(const QString &workspacePath, bool json)
{
    const QString outcome = DWB_TRY(restoreSnapshot(workspacePath));
    if (json)
        printJson(QJsonObject{{"restored", workspacePath}, {"message", outcome}});
    else
        printLine(outcome);
    return Exit::Done;
}

} // namespace

QList<Subcommand> upkeepCommands()
{
    using enum Option::Kind;
    const Option name{"NAME", Tr::tr("A run's or an experiment's name")};
    return {{"rename",
             Tr::tr("Rename an experiment or an imported run"),
             {name, {"NEW", Tr::tr("Its new name")}},
             renameNamed},
            {"archive",
             Tr::tr("Keep runs, but leave them out of the window's lists and of searches"),
             {name, {"--restore", Tr::tr("Bring them back"), Switch}},
             archiveNamed},
            {"delete",
             Tr::tr("Delete an experiment or an imported run for good"),
             {name, {"--yes", Tr::tr("Delete; without this it only says what would be lost"), Switch}},
             deleteNamed},
            {"cache",
             Tr::tr("Show the size of the workspace's cache"),
             {{"--clean", Tr::tr("First remove what can be made again"), Switch}},
             showCache},
            {.name = "restore",
             .help = Tr::tr("Put the snapshot in the place of a damaged workspace"),
             .runOnFile = restoreWorkspace}};
}

} // namespace dwb::cli
