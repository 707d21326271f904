#include "exchange/importing.h"

#include "base/files.h"
#include "exchange/imports/publishing.h"
#include "exchange/imports/staged_sources.h"
#include "exchange/sharing/merging.h"
#include "formats/runs/run_files.h"
#include "formats/runs/sources.h"
#include "store/suites.h"

#include <QDir>

namespace dwb {
namespace {

QString whyNoRuns(const QStringList &paths, const RunImport &findings)
{
    constexpr qsizetype mostReasons = 10;
    QStringList lines{Tr::tr("No runs were found in %1.").arg(paths.join(", "))};
    for (const auto &[reason, files] : findings.passedOver.asKeyValueRange()) {
        if (lines.size() <= mostReasons)
            lines << withArgs(files.size() == 1 ? "%1: %2" : "%1, …: %2", files.first(), reason);
    }
    return (findings.passedOver.isEmpty() ? lines + findings.warnings : lines).join('\n');
}

} // namespace

PendingImport::PendingImport(Workspace &workspace, std::unique_ptr<Staging> staging)
    : m_workspace(workspace), m_staging(std::move(staging))
{
}

PendingImport::~PendingImport() = default;

Result<std::shared_ptr<PendingImport>> PendingImport::read(Workspace &workspace, const QStringList &paths,
                                                           const QString &verdictField,
                                                           const Watcher &watcher)
{
    if (holdsWorkspace(paths))
        return badInput(Tr::tr("Merge a workspace by itself, and without a name or a suite."));
    const QList<StoredSource> earlier = DWB_TRY(listSources(*DWB_TRY(workspace.reader())));
    std::shared_ptr<PendingImport> pending(new PendingImport(workspace, DWB_TRY(Staging::open(workspace))));
    StagedSources staged(*pending->m_staging, verdictField.trimmed(), earlier);
    DWB_TRY(readRuns(paths, staged, watcher));

    QStringList roots;
    for (const QString &path : paths)
        roots << pathToRead(path);
    pending->m_parts = DWB_TRY(staged.finish(roots));
    pending->m_findings = staged.findings();
    if (pending->m_parts.isEmpty())
        return badInput("%1", whyNoRuns(paths, pending->m_findings));
    const QString first = QDir::cleanPath(QFileInfo(paths.first()).absoluteFilePath());
    pending->m_title = paths.size() == 1 ? stemOf(first) : nameIn(parentOf(first));
    return pending;
}

Result<RunImport> PendingImport::publishTo(Database &database, const RunImportOptions &options,
                                           const Watcher &watcher) const
{
    if (!options.suite.isEmpty())
        DWB_TRY(findSuite(database, options.suite));
    RunImport import = DWB_TRY(publish(database, m_parts, options, m_title, watcher));
    import.warnings = m_findings.warnings + import.warnings;
    import.passedOver = m_findings.passedOver;
    import.verdictFields = m_findings.verdictFields;
    return import;
}

Result<RunImport> PendingImport::preview(const RunImportOptions &options, const Watcher &watcher) const
{
    // The import itself runs and is then rolled back, so that the preview cannot differ from it.
    std::optional<Result<RunImport>> outcome;
    const Result<void> undone = m_workspace.write([&](Database &database) -> Result<void> {
        outcome = publishTo(database, options, watcher);
        return cancelled();
    });
    return outcome ? *outcome : tl::unexpected(undone.error());
}

Result<RunImport> PendingImport::store(const RunImportOptions &options, const Watcher &watcher) const
{
    return m_workspace.writeFor<RunImport>(
        [&](Database &database) { return publishTo(database, options, watcher); });
}

bool holdsWorkspace(const QStringList &paths)
{
    return std::ranges::any_of(paths, isWorkspaceFile);
}

Result<RunImport> importRuns(Workspace &workspace, const QStringList &paths, const RunImportOptions &options,
                             const Watcher &watcher)
{
    if (paths.size() == 1 && options.name.isEmpty() && options.suite.isEmpty() && holdsWorkspace(paths))
        return mergeWorkspace(workspace, paths.first(), watcher);
    // A misspelt suite should not have to wait for gigabytes to be read.
    if (!options.suite.isEmpty() && !holdsWorkspace(paths))
        DWB_TRY(findSuite(*DWB_TRY(workspace.reader()), options.suite));
    const auto pending = DWB_TRY(PendingImport::read(workspace, paths, options.verdictField, watcher));
    return pending->store(options, watcher);
}

QString describe(const RunImport &import)
{
    const QString runs = Tr::tr("%n run(s)", nullptr, static_cast<int>(import.runIds.size()));
    if (import.newEpisodes + import.changedEpisodes + import.removedEpisodes == 0)
        return Tr::tr("Nothing new: the workspace already has all of this, in %1.").arg(runs);
    QString done = withArgs(Tr::tr("Imported into %1 (%2 new): %3 added, %4 updated."), runs, import.newRuns,
                            Tr::tr("%n episode(s)", nullptr, import.newEpisodes), import.changedEpisodes);
    if (import.removedEpisodes == 0)
        return done;
    return done + ' ' + Tr::tr("%n episode(s) removed.", nullptr, import.removedEpisodes);
}

QString describeChanges(const ImportedRun &run)
{
    if (run.isNew)
        return Tr::tr("New run");
    QStringList changes;
    if (run.added > 0)
        changes << Tr::tr("%1 added").arg(run.added);
    if (run.changed > 0)
        changes << Tr::tr("%1 updated").arg(run.changed);
    if (run.removed > 0)
        changes << Tr::tr("%1 removed").arg(run.removed);
    return changes.isEmpty() ? Tr::tr("Nothing new") : changes.join(", ");
}

} // namespace dwb
