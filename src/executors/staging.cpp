#include "executors/staging.h"

#include "base/application.h"
#include "base/consents.h"
#include "base/files.h"
#include "base/installation.h"
#include "base/process.h"
#include "base/text.h"
#include "executors/cluster_link.h"

#include <QFileInfo>

namespace dwb {
namespace {

QString versionLine()
{
    return "dwb " + programVersion();
}

Command tarWith(const QStringList &arguments)
{
    Command command{"tar", arguments};
    command.environment.insert("PATH", qEnvironmentVariable("PATH"));
    return command;
}

// The checksums of the archive's files. Empty if there is no archive.
Result<QByteArray> manifestOf(const ClusterSettings &cluster, const Cancellation &cancellation)
{
    const QString named = cluster.text("archive");
    if (named.isEmpty())
        return archiveFolder().isEmpty() ? QByteArray() : readFile(archiveFolder() + '/' + archiveManifest);
    if (!QFileInfo::exists(named))
        return badInput(Tr::tr("%1 does not exist."), named);
    const Command tar = tarWith({"--extract", "--gzip", "--to-stdout", "--force-local", "--file=" + named,
                                 "--occurrence", "--wildcards", "*/" + archiveManifest});
    return runChecked(tar, {}, cancellation,
                      Tr::tr("%1 is not an archive of Dialogue Workbench.").arg(named));
}

// Only the files of the manifest go in, since the user may keep workspaces or keys in the same folder.
Result<QByteArray> packOwnArchive(const Cancellation &cancellation)
{
    const QString folder = archiveFolder();
    const QByteArray manifest = DWB_TRY(readFile(folder + '/' + archiveManifest));
    QString names = "./" + archiveManifest + '\n';
    for (const QString &line : QString::fromUtf8(manifest).split('\n', Qt::SkipEmptyParts))
        names += "./" + line.section("  ", 1) + '\n';
    const Command tar = tarWith(
        {"--create", "--gzip", "--file=-", "--no-unquote", "--directory=" + folder, "--files-from=-"});
    return runChecked(tar, {.input = names.toUtf8(), .outputLimit = qsizetype(2) << 30}, cancellation,
                      Tr::tr("Cannot pack %1 for the cluster.").arg(folder));
}

Result<ClusterFiles> askForPrograms(const ClusterSettings &cluster, const QString &stagingFolder,
                                    const Cancellation &cancellation)
{
    QStringList arguments{"probe", stagingFolder, versionLine()};
    if (cluster.text("archive").isEmpty())
        arguments << "dwb" << programPath("dwb");
    Result<ClusterFiles> found = askCluster(cluster.executor, cluster.host(), arguments, {}, cancellation);
    if (!found && found.error().kind == ErrorKind::Transient)
        return badInput(Tr::tr("%1 The command \"ssh %2\" must work without asking anything."),
                        found.error().message, cluster.host());
    return found;
}

// Nothing has been started yet, so whatever failed is the fault of the cluster's settings.
Error blameSettings(Error error)
{
    if (error.kind == ErrorKind::Failed)
        error.kind = ErrorKind::BadInput;
    return error;
}

} // namespace

QString unconfirmedArchive(const std::optional<ClusterSettings> &cluster)
{
    const QString named = cluster ? cluster->text("archive") : QString();
    return hasConsent(Consent::ClusterArchive, named) ? QString() : named;
}

void confirmArchive(const QString &path)
{
    giveConsent(Consent::ClusterArchive, path);
}

Result<ClusterPrograms> probeCluster(const ClusterSettings &cluster, const Cancellation &cancellation)
{
    ClusterPrograms programs;
    const QByteArray manifest = DWB_TRY(manifestOf(cluster, cancellation).map_error(blameSettings));
    if (!manifest.isEmpty())
        programs.stagingFolder = cluster.text("folder") + "/dwb-program-" + sha256(manifest).left(16);
    const ClusterFiles found =
        DWB_TRY(askForPrograms(cluster, programs.stagingFolder, cancellation).map_error(blameSettings));
    programs.dwb = QString::fromUtf8(found["program"]);
    programs.schedulerVersion = QString::fromUtf8(found["scheduler"]);
    if (!programs.dwb.isEmpty() || !programs.stagingFolder.isEmpty())
        return programs;

    const QString remedy = Tr::tr("Install version %1 there, or name its .tar.gz with the key %2.archive.")
                               .arg(programVersion(), cluster.executor);
    if (found.contains("version"))
        return badInput(Tr::tr("The cluster has \"%1\". %2"), QString::fromUtf8(found["version"]), remedy);
    return badInput(Tr::tr("The cluster has no dwb on its PATH. %1"), remedy);
}

Result<QString> stageProgram(const ClusterSettings &cluster, const Cancellation &cancellation)
{
    const ClusterPrograms programs = DWB_TRY(probeCluster(cluster, cancellation));
    if (!programs.dwb.isEmpty())
        return programs.dwb;
    const QString named = cluster.text("archive");
    const QByteArray archive = DWB_TRY(named.isEmpty() ? packOwnArchive(cancellation) : readFile(named));
    const ClusterFiles staged =
        DWB_TRY(askCluster(cluster.executor, cluster.host(), {"stage", programs.stagingFolder, versionLine()},
                           {{"archive", archive}}, cancellation));
    if (!staged.contains("program"))
        return fail(ErrorKind::Transient, Tr::tr("The cluster's shell ended without an answer."));
    return QString::fromUtf8(staged["program"]);
}

} // namespace dwb
