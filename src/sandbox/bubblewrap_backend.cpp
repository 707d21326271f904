#include "base/folders.h"
#include "base/json.h"
#include "sandbox/environment_build.h"
#include "sandbox/toolchains.h"

#include <QDir>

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
    Result<Environment> prepareSharedSetup(const Task &task, const Progress &progress,
                                           const Cancellation &cancellation) const;

    Bubblewrap::Host m_host;
    QString m_cache;
    QString m_version;
};

Result<void> BubblewrapBackend::checkSupported(const Task &task) const
{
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

Result<Environment> BubblewrapBackend::prepareSharedSetup(const Task &task, const Progress &progress,
                                                          const Cancellation &cancellation) const
{
    Task shared = task;
    shared.baseCommit = task.setupCommit();
    shared.otherColumns.remove("setup_commit");
    return prepare(shared, progress, cancellation);
}

Result<Environment> BubblewrapBackend::prepare(const Task &task, const Progress &progress,
                                               const Cancellation &cancellation) const
{
    std::optional<GitSource> source;
    if (task.repoFiles.isEmpty())
        source = DWB_TRY(locateCommit(task.repoUrl, task.baseCommit, m_cache + "/mirrors", cancellation));
    std::optional<Environment> sharedSetup;
    if (source && !task.setupCommand.isEmpty() && !task.setupCommit().isEmpty())
        sharedSetup = DWB_TRY(prepareSharedSetup(task, progress, cancellation));

    QJsonObject recipe{{"version", recipeVersion},
                       {"commit", source ? source->commit : QString()},
                       {"files", toJsonObject(task.repoFiles)},
                       {"setup", task.setupCommand}};
    if (!task.toolchains().isEmpty())
        recipe["toolchains"] = task.toolchains().join(':');
    if (sharedSetup)
        recipe["shared_setup"] = sharedSetup->id;

    const EnvironmentBuild build(hostFor(task), m_cache, recipe, cancellation);
    const auto lock = DWB_TRY(build.lock());
    if (!build.isReady()) {
        progress(Tr::tr("setting up its environment"));
        DWB_TRY(source ? build.checkOut(*source) : build.checkOut(task.repoFiles));
        if (sharedSetup)
            DWB_TRY(build.takeSetup(*sharedSetup));
        else if (!task.setupCommand.isEmpty())
            DWB_TRY(build.runSetup(task.setupCommand, {}, Tr::tr("The task's setup_command failed.")));
        DWB_TRY(build.finish());
    }
    // It is apart from the build, so that an environment which an earlier version cached gets it too.
    if (!task.setupCommand.isEmpty())
        DWB_TRY(build.commitSetup());
    return build.environment();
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
