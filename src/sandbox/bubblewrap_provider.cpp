#include "sandbox/bubblewrap_provider.h"

#include "core/files.h"
#include "core/text.h"
#include "formats/json.h"
#include "sandbox/bubblewrap.h"
#include "sandbox/folders.h"
#include "sandbox/git_source.h"

#include <QDir>
#include <QUuid>

#include <mutex>

namespace dwb {
namespace {

// Part of every cache key. Raise it when prepared environments are no longer fit for use.
constexpr int recipeVersion = 1;

class WorkingCopy final : public Bubblewrap
{
public:
    WorkingCopy(const Host &host, const QString &environment, const QString &folder, Network network)
        : Bubblewrap(host,
                     {{folder + "/repo", "/testbed", true},
                      {folder + "/tmp", "/tmp", true},
                      {folder + "/tmp", "/var/tmp", true},
                      {environment + "/env", "/opt/env"},
                      {environment + "/baseline", "/opt/baseline"}},
                     network),
          m_folder(folder)
    {
    }
    ~WorkingCopy() override { removeFolder(m_folder); }
    Q_DISABLE_COPY_MOVE(WorkingCopy)

private:
    QString m_folder;
};

class BubblewrapProvider final : public SandboxProvider
{
public:
    BubblewrapProvider(Bubblewrap::Host host, SandboxFolders folders, QString version)
        : m_host(std::move(host)), m_folders(std::move(folders)), m_version(std::move(version))
    {
    }

    QString description() const override { return m_version; }
    Result<void> checkSupported(const Task &task) const override;
    Result<std::unique_ptr<Sandbox>> create(const Task &task, Network network,
                                            const Cancellation &cancellation) const override;

private:
    Bubblewrap::Host hostFor(const Task &task) const;
    Result<QString> environmentFor(const Task &task, const Cancellation &cancellation) const;
    Result<void> build(const Task &task, const QString &folder, const Cancellation &cancellation) const;

    Bubblewrap::Host m_host;
    SandboxFolders m_folders;
    QString m_version;
    // A set-up that failed may have taken an hour, so it is not tried again until the next resume.
    mutable std::mutex m_mutex;
    mutable QHash<QString, Error> m_failedBuilds;
};

Result<void> BubblewrapProvider::checkSupported(const Task &task) const
{
    if (!task.hasOwnRepository())
        return badInput(
            Tr::tr("It runs in its official SWE-bench image, and this version runs no containers. "
                   "To run it under bubblewrap, give its row a repo_url and a setup_command."));
    if (task.repoUrl.startsWith('/') && !QFileInfo::exists(task.repoUrl))
        return badInput(Tr::tr("Its repo_url, %1, does not exist."), task.repoUrl);
    return {};
}

Bubblewrap::Host BubblewrapProvider::hostFor(const Task &task) const
{
    Bubblewrap::Host host = m_host;
    if (task.repoUrl.startsWith('/'))
        host.secrets << task.repoUrl;
    return host;
}

Result<void> BubblewrapProvider::build(const Task &task, const QString &folder,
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

Result<QString> BubblewrapProvider::environmentFor(const Task &task, const Cancellation &cancellation) const
{
    std::optional<GitSource> source;
    if (task.repoFiles.isEmpty())
        source =
            DWB_TRY(locateCommit(task.repoUrl, task.baseCommit, m_folders.cache + "/mirrors", cancellation));
    const QJsonObject recipe{{"version", recipeVersion},
                             {"commit", source ? source->commit : QString()},
                             {"files", toJsonObject(task.repoFiles)},
                             {"setup", task.setupCommand}};
    QString folder = m_folders.cache + "/environments/" + sha256(compactJson(recipe)).left(24);
    const QString readyMark = folder + "/ready";

    const auto lock = DWB_TRY(waitForLock(folder + ".lock", cancellation));
    if (QFile::exists(readyMark))
        return folder;
    if (const std::scoped_lock guard(m_mutex); m_failedBuilds.contains(folder))
        return tl::unexpected(m_failedBuilds.value(folder));
    removeFolder(folder);
    if (source)
        DWB_TRY(copyHistory(*source, folder + "/baseline", cancellation));
    if (const Result<void> built = build(task, folder, cancellation); !built) {
        const std::scoped_lock guard(m_mutex);
        return tl::unexpected(*m_failedBuilds.insert(folder, built.error()));
    }
    DWB_TRY(writeFile(readyMark, {}));
    return folder;
}

Result<std::unique_ptr<Sandbox>> BubblewrapProvider::create(const Task &task, Network network,
                                                            const Cancellation &cancellation) const
{
    DWB_TRY(checkSupported(task));
    const QString environment = DWB_TRY(environmentFor(task, cancellation));
    const QString folder = m_folders.scratch + '/' + QUuid::createUuid().toString(QUuid::Id128);
    auto sandbox = std::make_unique<WorkingCopy>(hostFor(task), environment, folder, network);
    DWB_TRY(makeFolder(folder + "/tmp/home"));
    DWB_TRY(copyFolder(environment + "/repo", folder + "/repo", cancellation));
    return sandbox;
}

} // namespace

Result<std::unique_ptr<SandboxProvider>> openBubblewrap(const SandboxFolders &folders)
{
    DWB_TRY(makePrivateFolder(folders.cache));
    const Bubblewrap::Host host = DWB_TRY(Bubblewrap::prepareHost(folders));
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
    return std::make_unique<BubblewrapProvider>(host, folders, QString::fromUtf8(version.output).trimmed());
}

} // namespace dwb
