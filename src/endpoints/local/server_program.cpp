#include "endpoints/local/server_program.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/process.h"
#include "hub/downloads.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>

namespace dwb {
namespace {

constexpr auto serverName = "llama-server";

QString installationPath(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/dialogue-workbench/llama.cpp/" + name;
}

Result<void> runInstaller(const QString &program, const QStringList &arguments,
                          const Cancellation &cancellation)
{
    DWB_TRY(runChecked({program, arguments, QProcessEnvironment::systemEnvironment()},
                       {.timeout = std::chrono::hours(1)}, cancellation,
                       Tr::tr("%1 failed.").arg(QFileInfo(program).fileName())));
    return {};
}

// The latest release holds no builds, only a file with the tag of the pre-release that does.
Result<QJsonValue> releaseWithBuilds(const QUrl &latest, const Cancellation &cancellation)
{
    HubClient api(latest, cancellation);
    QJsonValue release = DWB_TRY(api.document(latest.path()));
    for (const QJsonValue asset : release["assets"].toArray()) {
        const QUrl url(asset["browser_download_url"].toString());
        if (url.fileName() != "nightly-tag.txt" || url.scheme() != latest.scheme())
            continue;
        const QByteArray tag = DWB_TRY(HubClient(url, cancellation).text(url.path())).trimmed();
        return api.document(latest.path().section('/', 0, -2) + "/tags/" + tag.toPercentEncoding());
    }
    return release;
}

Result<void> unpackRelease(const QString &folder, const Watcher &watcher, const Cancellation &cancellation)
{
    const QUrl latest(qEnvironmentVariable(
        "DWB_LLAMA_RELEASE", "https://api.github.com/repos/ggml-org/llama.cpp/releases/latest"));
    DWB_TRY(watcher(Tr::tr("Asking %1").arg(latest.host()), 0, 0));
    const QJsonValue release = DWB_TRY(releaseWithBuilds(latest, cancellation));
    const QString ending =
        withArgs("-bin-ubuntu-%1.tar.gz", QSysInfo::currentCpuArchitecture().replace("x86_64", "x64"));
    static const QRegularExpression checksum(R"(\Asha256:([0-9a-f]{64})\z)");
    for (const QJsonValue asset : release["assets"].toArray()) {
        const QUrl url(asset["browser_download_url"].toString());
        const HubFile file{.address = url.path(),
                           .etag = checksum.match(asset["digest"].toString()).captured(1),
                           .size = asset["size"].toInteger(-1)};
        if (!url.fileName().endsWith(ending) || file.etag.isEmpty() || url.scheme() != latest.scheme())
            continue;
        const QString archive = installationPath("release.tar.gz");
        HubClient client(url, cancellation);
        DWB_TRY(downloadChecked(client, file, archive, [&](qint64 bytes) {
            return watcher(Tr::tr("Downloading %1").arg(url.fileName()), bytes,
                           std::max<qint64>(0, file.size));
        }));
        DWB_TRY(makeFolder(folder));
        DWB_TRY(runInstaller("/usr/bin/env", {"tar", "--no-same-owner", "-xzf", archive, "-C", folder},
                             cancellation));
        QFile::remove(archive);
        return {};
    }
    return fail(ErrorKind::Failed,
                Tr::tr("Its latest release has no build with a checksum for this computer."));
}

Result<void> createCondaEnvironment(const QString &folder, const Watcher &watcher,
                                    const Cancellation &cancellation)
{
    for (const char *name : {"micromamba", "mamba", "conda"}) {
        const QString program = QStandardPaths::findExecutable(name);
        if (program.isEmpty())
            continue;
        DWB_TRY(watcher(Tr::tr("Installing llama.cpp from conda-forge"), 0, 0));
        return runInstaller(program,
                            {"create", "--yes", "--quiet", "--prefix", folder, "--override-channels",
                             "--channel", "conda-forge", "llama.cpp"},
                            cancellation);
    }
    return fail(ErrorKind::Failed, Tr::tr("For conda-forge's build, install micromamba."));
}

// Only a build that starts is recorded, so one that was cut short is never found.
Result<void> adoptBuild(const QString &folder, const Cancellation &cancellation)
{
    QDirIterator found(folder, {serverName}, QDir::Files | QDir::Executable, QDirIterator::Subdirectories);
    if (!found.hasNext())
        return fail(ErrorKind::Failed, Tr::tr("The build has no llama-server."));
    const QString program = found.next();
    DWB_TRY(runInstaller(program, {"--version"}, cancellation));
    return writeFile(installationPath("program"), program.toUtf8());
}

} // namespace

QString findServerProgram()
{
    if (const QString own = QStandardPaths::findExecutable(serverName); !own.isEmpty())
        return own;
    const QString installed = QString::fromUtf8(readFile(installationPath("program")).value_or(QByteArray()));
    return QFileInfo(installed).isExecutable() ? installed : QString();
}

bool isCondaBuild(const QString &program)
{
    return QFileInfo::exists(QFileInfo(program).canonicalPath() + "/../conda-meta");
}

Result<void> installServerProgram(const Watcher &watcher, const Cancellation &cancellation)
{
    const auto lock = DWB_TRY(waitForLock(installationPath("lock"), cancellation));
    if (!findServerProgram().isEmpty())
        return {};
    const QString folder = installationPath("build");
    QStringList problems;
    for (const auto obtain : {unpackRelease, createCondaEnvironment}) {
        removeFolder(folder);
        Result<void> installed =
            obtain(folder, watcher, cancellation).and_then([&] { return adoptBuild(folder, cancellation); });
        if (installed || installed.error().kind == ErrorKind::Cancelled)
            return installed;
        problems << installed.error().message;
    }
    removeFolder(folder);
    return fail(
        ErrorKind::Failed,
        Tr::tr("llama.cpp could not be installed. Try again, or put your own llama-server on the PATH.\n%1"),
        problems.join('\n'));
}

} // namespace dwb
