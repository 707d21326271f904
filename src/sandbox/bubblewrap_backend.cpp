#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"
#include "sandbox/bubblewrap.h"
#include "sandbox/git_source.h"
#include "sandbox/toolchains.h"

#include <QDir>
#include <QUuid>

namespace dwb {
namespace {

// Part of every cache key. Raise it when prepared environments are no longer fit for use.
constexpr int recipeVersion = 1;

class BubblewrapBackend final : public Backend
{
public:
    BubblewrapBackend(Bubblewrap::Host host, QString cache, QString version)
        : m_host(std::move(host)), m_cache(std::move(cache)), m_version(std::move(version))
    {
    }

    QString description() const override { return m_version; }
    Result<void> checkSupported(const Task &task) const override;
    Result<Environment> prepare(const Task &task, const Progress &progress,
                                const Cancellation &cancellation) const override;
    std::unique_ptr<Sandbox> enter(const Task &task, const Environment &environment, QList<Mount> mounts,
                                   Purpose /*purpose*/, Network network) const override
    {
        mounts.append({environment.folder + "/env", "/opt/env"});
        return std::make_unique<Bubblewrap>(hostFor(task), mounts, network);
    }
    void remove(const QString &folder) const override { removeFolder(folder); }

private:
    Bubblewrap::Host hostFor(const Task &task) const;
    Result<void> build(const Task &task, const QString &folder, const Cancellation &cancellation) const;

    Result<void> commitSetup(const Task &task, const QString &folder, const Cancellation &cancellation) const;

    Bubblewrap::Host m_host;
    QString m_cache;
    QString m_version;
};

Result<void> BubblewrapBackend::checkSupported(const Task &task) const
{
    if (!task.hasOwnRepository())
        return badInput(
            Tr::tr("It runs in its official SWE-bench image, which takes Docker, Podman or Apptainer. "
                   "To run it under bubblewrap, give its row a repo_url and a setup_command."));
    if (task.repoUrl.startsWith('/') && !QFileInfo::exists(task.repoUrl))
        return badInput(Tr::tr("Its repo_url, %1, does not exist."), task.repoUrl);
    return checkToolchains(task, hostFor(task).secrets);
}

Bubblewrap::Host BubblewrapBackend::hostFor(const Task &task) const
{
    Bubblewrap::Host host = m_host;
    host.toolchains = task.toolchains();
    if (task.repoUrl.startsWith('/'))
        host.secrets << task.repoUrl;
    return host;
}

Result<void> BubblewrapBackend::build(const Task &task, const QString &folder,
                                      const Cancellation &cancellation) const
{
    for (const char *part : {"repo", "env", "baseline", "tmp/home"})
        DWB_TRY(makeFolder(folder + '/' + part));
    for (auto file = task.repoFiles.begin(); file != task.repoFiles.end(); ++file)
        DWB_TRY(writeFile(folder + "/repo/" + file.key(), file.value().toUtf8()));

    const auto mounts = [&](bool writableBaseline) {
        return QList<Mount>{{folder + "/repo", "/testbed", true},
                            {folder + "/tmp", "/tmp", true},
                            {folder + "/env", "/opt/env", true},
                            {folder + "/baseline", "/opt/baseline", writableBaseline}};
    };
    const Bubblewrap ours(hostFor(task), mounts(true), Network::Off);
    DWB_TRY(
        runChecked(ours.script("checkout.sh"), {}, cancellation, Tr::tr("Cannot check out the repository.")));
    if (!task.setupCommand.isEmpty()) {
        const Bubblewrap theirs(hostFor(task), mounts(false), Network::On);
        DWB_TRY(runChecked(theirs.wrap({"/bin/bash", "-c", task.setupCommand}),
                           {.timeout = std::chrono::hours(1)}, cancellation,
                           Tr::tr("The task's setup_command failed.")));
    }
    DWB_TRY(runChecked(ours.script("tree.sh", {"record"}), {}, cancellation,
                       Tr::tr("Cannot record the starting tree.")));
    removeFolder(folder + "/tmp");
    return {};
}

Result<void> BubblewrapBackend::commitSetup(const Task &task, const QString &folder,
                                            const Cancellation &cancellation) const
{
    DWB_TRY(makeFolder(folder + "/tmp"));
    const Bubblewrap sandbox(hostFor(task),
                             {{folder + "/repo", "/testbed", true},
                              {folder + "/tmp", "/tmp", true},
                              {folder + "/baseline", "/opt/baseline", true}},
                             Network::Off);
    DWB_TRY(runChecked(sandbox.script("commit_setup.sh"), {}, cancellation,
                       Tr::tr("Cannot record the starting tree.")));
    removeFolder(folder + "/tmp");
    return {};
}

Result<Environment> BubblewrapBackend::prepare(const Task &task, const Progress &progress,
                                               const Cancellation &cancellation) const
{
    std::optional<GitSource> source;
    if (task.repoFiles.isEmpty())
        source = DWB_TRY(locateCommit(task.repoUrl, task.baseCommit, m_cache + "/mirrors", cancellation));
    QJsonObject recipe{{"version", recipeVersion},
                       {"commit", source ? source->commit : QString()},
                       {"files", toJsonObject(task.repoFiles)},
                       {"setup", task.setupCommand}};
    if (!task.toolchains().isEmpty())
        recipe["toolchains"] = task.toolchains().join(':');
    const QString key = sha256(compactJson(recipe)).left(24);
    const QString folder = m_cache + "/environments/" + key;
    // The same recipe may install other versions next time, so each build is told apart.
    const QString readyMark = folder + "/ready";

    const auto lock = DWB_TRY(waitForLock(folder + ".lock", cancellation));
    if (!QFile::exists(readyMark)) {
        progress(Tr::tr("setting up its environment"));
        removeFolder(folder);
        if (source)
            DWB_TRY(copyHistory(*source, folder + "/baseline", cancellation));
        DWB_TRY(build(task, folder, cancellation));
        DWB_TRY(writeFile(readyMark, QUuid::createUuid().toByteArray(QUuid::Id128)));
    }
    // It is apart from the build, so that an environment which an earlier version cached gets it too.
    if (!task.setupCommand.isEmpty() && !QFile::exists(folder + "/baseline/base-commit"))
        DWB_TRY(commitSetup(task, folder, cancellation));
    const QByteArray buildId = DWB_TRY(readFile(readyMark));
    return Environment{folder, key + QString::fromUtf8(buildId)};
}

} // namespace

Result<std::shared_ptr<Backend>> openBubblewrap(const SandboxSettings &settings)
{
    const Bubblewrap::Host host = DWB_TRY(Bubblewrap::prepareHost(settings));
    const Cancellation never;
    const Bubblewrap trial(host, {}, Network::Off);
    if (const auto started = DWB_TRY(runProcess(trial.wrap({"/bin/true"}), {}, never));
        !started.succeeded()) {
        return badInput(
            Tr::tr("Agents run only in a sandbox, and bubblewrap cannot make one here. %1\n"
                   "It needs unprivileged user namespaces. On Ubuntu 24.04 and later, give %2 an AppArmor "
                   "profile with the \"userns\" rule. Inside a container, start the container with "
                   "permission to create namespaces."),
            started.complaint(), host.program);
    }
    if (!DWB_TRY(runProcess(trial.wrap({"git", "--version"}), {}, never)).succeeded())
        return badInput(
            Tr::tr("The sandbox needs git in a system folder. Install it with: sudo apt install git"));
    const ProcessResult version = DWB_TRY(runProcess({host.program, {"--version"}}, {}, never));
    return std::make_shared<BubblewrapBackend>(host, settings.cache,
                                               QString::fromUtf8(version.output).trimmed());
}

} // namespace dwb
