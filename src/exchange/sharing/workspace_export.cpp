#include "exchange/sharing/run_export.h"

#include "exchange/sharing/merging.h"
#include "sandbox/scratch_folder.h"
#include "store/probes.h"
#include "store/suites.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <cstdio>

namespace dwb {
namespace {

Result<Redaction> redactionFor(const Workspace &workspace, Database &database, const QList<Run> &runs)
{
    static const QRegularExpression secretName("SECRET|PASSWORD|(_KEY|APIKEY|TOKEN)\\z");
    QStringList variables = QProcessEnvironment::systemEnvironment().keys().filter(secretName);
    QStringList folders{QFileInfo(workspace.path()).path(), QCoreApplication::applicationDirPath(),
                        QDir::homePath()};
    QSet<qint64> experimentIds;
    for (const Run &run : runs)
        experimentIds << run.experimentId;
    for (const qint64 id : std::as_const(experimentIds)) {
        const Endpoints endpoints = DWB_TRY(loadDefinition(database, id)).endpoints;
        for (const Endpoint &endpoint : endpoints)
            variables << endpoint.apiKeyEnv;
        const auto storedExperiment = DWB_TRY(loadExperiment(database, id));
        const QList<Task> tasks = DWB_TRY(loadTasks(database, storedExperiment.suiteId));
        for (const Task &task : tasks) {
            if (task.repoUrl.startsWith('/') && !folders.contains(task.repoUrl))
                folders << task.repoUrl;
        }
    }
    QStringList keys;
    for (const QString &variable : std::as_const(variables))
        keys << qEnvironmentVariable(variable.toUtf8().constData()).trimmed();
    return Redaction(keys, folders << workspace.cacheFolder() << workspace.path());
}

} // namespace

Result<Export> writeWorkspace(const Workspace &workspace, Database &database, const QList<RunOverview> &runs,
                              const QString &path, const Watcher &watcher)
{
    QList<Run> chosen;
    for (const RunOverview &overview : runs)
        chosen << overview.run << DWB_TRY(listProbeRuns(database, overview.run));
    const CopyOptions options{DWB_TRY(redactionFor(workspace, database, chosen))};
    const QString target = QFileInfo(path).absoluteFilePath();
    const auto folder =
        DWB_TRY(at(Tr::tr("Cannot write %1").arg(path), ScratchFolder::make(target + ".partial-")));
    const QString draft = folder->filePath("draft.dwb");
    // Closing the draft, at the end of this statement, folds its log into the one file.
    const RunImport copied = DWB_TRY(Workspace::open(draft).and_then(
        [&](const auto &fresh) { return copyRuns(database, chosen, *fresh, options, watcher); }));
    if (QFile::exists(draft + "-wal")
        || std::rename(QFile::encodeName(draft).constData(), QFile::encodeName(target).constData()) != 0)
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, qt_error_string());
    Export done{copied.newEpisodes};
    if (options.redaction.hasLeftKeys())
        done.warnings << Tr::tr("A patch holds what looks like an API key. Patches are left as they are, so "
                                "check before you share this.");
    return done;
}

} // namespace dwb
