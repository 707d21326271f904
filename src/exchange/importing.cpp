#include "exchange/importing.h"

#include "exchange/imports/staged_sources.h"
#include "exchange/sharing/merging.h"
#include "formats/runs/run_files.h"
#include "formats/runs/sources.h"
#include "store/suites.h"

#include <QDir>

namespace dwb {

Result<RunImport> importRuns(Workspace &workspace, const QStringList &paths, const RunImportOptions &options,
                             const Watcher &watcher)
{
    const auto isWorkspace = [](const QString &path) { return contentOf(path) == Content::Workspace; };
    if (std::ranges::any_of(paths, isWorkspace)) {
        if (paths.size() > 1 || !options.name.isEmpty() || !options.suite.isEmpty())
            return badInput(Tr::tr("Merge a workspace by itself, and without a name or a suite."));
        return mergeWorkspace(workspace, paths.first(), watcher);
    }
    if (!options.suite.isEmpty()) {
        const auto reader = DWB_TRY(workspace.reader());
        DWB_TRY(findSuite(*reader, options.suite));
    }

    const auto staging = DWB_TRY(Staging::open(workspace));
    StagedSources staged(*staging);
    DWB_TRY(readRuns(paths, staged, watcher));
    const QList<Evidence> sources = DWB_TRY(staged.finish());
    if (sources.isEmpty())
        return badInput(
            "%1", (QStringList{Tr::tr("No runs were found in %1.").arg(paths.join(", "))} + staged.warnings())
                      .join('\n'));

    const QString first = QDir::cleanPath(QFileInfo(paths.first()).absoluteFilePath());
    const QString title = paths.size() == 1 ? stemOf(first) : nameIn(parentOf(first));
    RunImport import = DWB_TRY(workspace.writeFor<RunImport>(
        [&](Database &database) { return publish(database, sources, options, title, watcher); }));
    import.warnings = staged.warnings() + import.warnings;
    return import;
}

QString describe(const RunImport &import)
{
    const QString runs = Tr::tr("%n run(s)", nullptr, static_cast<int>(import.runIds.size()));
    if (import.newEpisodes + import.changedEpisodes == 0)
        return Tr::tr("Nothing new: the workspace already has all of this, in %1.").arg(runs);
    return withArgs(Tr::tr("Imported into %1 (%2 new): %3 added, %4 updated."), runs, import.newRuns,
                    Tr::tr("%n episode(s)", nullptr, import.newEpisodes), import.changedEpisodes);
}

} // namespace dwb
