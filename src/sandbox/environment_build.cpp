#include "sandbox/environment_build.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"
#include "sandbox/history_store.h"

#include <QDir>
#include <QUuid>

namespace dwb {

EnvironmentBuild::EnvironmentBuild(Bubblewrap::Host host, QString cache, const QJsonObject &recipe,
                                   const Cancellation &cancellation)
    : m_host(std::move(host)), m_cache(std::move(cache)), m_key(sha256(compactJson(recipe)).left(24)),
      m_folder(m_cache + "/environments/" + m_key), m_cancellation(cancellation)
{
}

Result<std::unique_ptr<FileLock>> EnvironmentBuild::lock() const
{
    return waitForLock(m_folder + ".lock", m_cancellation);
}

bool EnvironmentBuild::isReady() const
{
    return QFile::exists(m_folder + "/ready");
}

QList<Mount> EnvironmentBuild::mounts(bool writableBaseline) const
{
    return {{m_folder + "/repo", "/testbed", true},
            {m_folder + "/tmp", "/tmp", true},
            {m_folder + "/baseline", "/opt/baseline", writableBaseline}};
}

Result<void> EnvironmentBuild::runOurs(const QString &script, const QStringList &arguments,
                                       const QList<Mount> &more, const QString &failure) const
{
    const Bubblewrap sandbox(m_host, mounts(true) + more, Network::Off);
    DWB_TRY(runChecked(sandbox.script(script, arguments), {}, m_cancellation, failure));
    return {};
}

Result<void> EnvironmentBuild::startAfresh() const
{
    removeFolder(m_folder);
    for (const char *part : {"repo", "env", "baseline", "tmp/home"})
        DWB_TRY(makeFolder(m_folder + '/' + part));
    return {};
}

Result<void> EnvironmentBuild::checkOut(const GitSource &source) const
{
    DWB_TRY(startAfresh());
    DWB_TRY(copyHistory(source, m_cache + "/shared/history", m_folder + "/baseline", m_cancellation));
    return runOurs("checkout.sh", {}, {}, Tr::tr("Cannot check out the repository."));
}

Result<void> EnvironmentBuild::checkOut(const QMap<QString, QString> &files) const
{
    DWB_TRY(startAfresh());
    for (const auto &[path, content] : files.asKeyValueRange())
        DWB_TRY(writeFile(m_folder + "/repo/" + path, content.toUtf8()));
    return runOurs("checkout.sh", {}, {}, Tr::tr("Cannot check out the repository."));
}

Result<void> EnvironmentBuild::runSetup(const QString &script, const QList<Mount> &more,
                                        const QString &failure) const
{
    const Mount packages{m_folder + "/env", "/opt/env", true};
    const Bubblewrap sandbox(m_host, mounts(false) << packages << more, Network::On);
    DWB_TRY(runChecked(sandbox.wrap({"/bin/bash", "-c", script}), {.timeout = std::chrono::hours(1)},
                       m_cancellation, failure));
    return {};
}

Result<void> EnvironmentBuild::takeSetup(const Environment &other) const
{
    const QString failure = Tr::tr("What was set up at its setup_commit does not fit its base_commit.");
    const QString packages = m_folder + "/env";
    removeFolder(packages);
    if (!QFile::link("../" + QFileInfo(other.folder).fileName() + "/env", packages))
        return fail(ErrorKind::Failed, Tr::tr("Cannot write %1."), packages);
    return runOurs("take_setup.sh", {}, {{other.folder, "/opt/setup"}}, failure);
}

Result<void> EnvironmentBuild::finish() const
{
    DWB_TRY(runOurs("tree.sh", {"record"}, {}, Tr::tr("Cannot record the starting tree.")));
    removeFolder(m_folder + "/tmp");
    // The same recipe may install other versions next time, so each build is told apart.
    return writeFile(m_folder + "/ready", QUuid::createUuid().toByteArray(QUuid::Id128));
}

Result<void> EnvironmentBuild::commitSetup() const
{
    if (QFile::exists(m_folder + "/baseline/base-commit"))
        return {};
    DWB_TRY(makeFolder(m_folder + "/tmp"));
    // Set-up could have configured the git that runs here, and the packs are shared with other tasks.
    const Mount packs{m_folder + "/baseline/objects/pack", "/opt/baseline/objects/pack"};
    DWB_TRY(runOurs("commit_setup.sh", {}, {packs}, Tr::tr("Cannot record the starting tree.")));
    removeFolder(m_folder + "/tmp");
    return {};
}

Result<Environment> EnvironmentBuild::environment() const
{
    const QByteArray buildId = DWB_TRY(readFile(m_folder + "/ready"));
    return Environment{m_folder, m_key + QString::fromUtf8(buildId)};
}

} // namespace dwb
