#include "sandbox/sandbox_provider.h"

#include "base/disk_space.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "sandbox/build_notes.h"
#include "sandbox/build_sources.h"
#include "sandbox/prepared_folder.h"
#include "sandbox/toolchains.h"

#include <QDir>
#include <QElapsedTimer>
#include <QSysInfo>
#include <QUuid>

namespace dwb {
namespace {

// Written last, so it also says that the copy is complete.
constexpr QLatin1String bootMark("/boot");

class InWorkingCopy final : public Sandbox
{
public:
    // With a `remover`, the folder goes when this does.
    InWorkingCopy(std::unique_ptr<Sandbox> inner, std::shared_ptr<WorkingCopies> copies, QString folder,
                  std::shared_ptr<Backend> remover = {})
        : m_inner(std::move(inner)), m_copies(std::move(copies)), m_folder(std::move(folder)),
          m_remover(std::move(remover))
    {
    }
    ~InWorkingCopy() override
    {
        if (!m_remover)
            return;
        m_copies->spare(m_folder + "/repo");
        m_remover->remove(m_folder);
    }
    Q_DISABLE_COPY_MOVE(InWorkingCopy)

    Command wrap(const QStringList &commandLine) const override { return m_inner->wrap(commandLine); }
    QString activation() const override
    {
        return (m_remover ? QString() : fileLimit()) + m_inner->activation();
    }
    bool isUntouched() const override { return m_copies->isUntouched(m_folder + "/repo"); }

private:
    // One runaway log then fails its own command, and leaves room for the other episodes and the workspace.
    QString fileLimit() const
    {
        constexpr qint64 blockBytes = 1024;
        const std::optional<qint64> room = freeSpace(m_folder);
        if (!room || !checkDiskNotFull(m_folder))
            return {};
        return withArgs("trap '' XFSZ; ulimit -f %1 2>/dev/null\n", *room / 4 * 3 / blockBytes);
    }

    std::unique_ptr<Sandbox> m_inner;
    std::shared_ptr<WorkingCopies> m_copies;
    QString m_folder;
    std::shared_ptr<Backend> m_remover;
};

bool installsAgain(const Environment &environment, Purpose purpose)
{
    return environment.isInstalledAgain && purpose == Purpose::Tests;
}

QString engineUsedBefore(const SandboxSettings &settings)
{
    for (const char *kind : containerEngines) {
        if (settings.usedBefore.contains(kind))
            return kind;
    }
    return {};
}

Result<std::shared_ptr<Backend>> openAnyImageBackend(const SandboxSettings &settings)
{
    if (const QString kind = engineUsedBefore(settings); !kind.isEmpty())
        return at(
            Tr::tr("This experiment ran under %1. To use another engine, name it as its sandbox").arg(kind),
            openImageBackend(kind, settings));
    QStringList reasons;
    for (const char *kind : containerEngines) {
        auto backend = openImageBackend(kind, settings);
        if (backend)
            return backend;
        reasons << backend.error().message;
    }
    return badInput(
        Tr::tr("Some of the tasks run only in their images, which takes Docker, Podman or Apptainer.\n%1"),
        reasons.join('\n'));
}

} // namespace

Result<std::unique_ptr<SandboxProvider>>
SandboxProvider::open(const QString &kind, const SandboxSettings &settings, const QList<Task> &tasks)
{
    DWB_TRY(makePrivateFolder(settings.cache));
    std::unique_ptr<SandboxProvider> provider(new SandboxProvider(settings));
    provider->m_cacheLock = DWB_TRY(FileLock::share(settings.cache + cacheLockName));
    if (kind == "bubblewrap") {
        provider->m_bubblewrap = DWB_TRY(openBubblewrap(settings));
        if (!std::ranges::all_of(tasks, &Task::hasOwnRepository))
            provider->m_built = DWB_TRY(openBuiltEnvironments(settings));
    } else if (kind == "auto") {
        if (std::ranges::any_of(tasks, &Task::hasOwnRepository))
            provider->m_bubblewrap = DWB_TRY(openBubblewrap(settings));
        if (!std::ranges::all_of(tasks, &Task::hasOwnRepository))
            DWB_TRY(provider->openForOfficialTasks(tasks));
    } else {
        provider->m_images = DWB_TRY(openImageBackend(kind, settings));
    }
    const auto check = [&](const Task &task) {
        return at(Tr::tr("Task %1").arg(task.id), provider->checkCanRun(task));
    };
    // If no task can run, the choice of sandbox is more likely to be wrong than all of them.
    const auto canRun = [&](const Task &task) { return check(task).has_value(); };
    if (settings.expectsBrokenTasks && std::ranges::any_of(tasks, canRun))
        return provider;
    for (const Task &task : tasks)
        DWB_TRY(check(task));
    return provider;
}

// Images are preferred, but an experiment keeps to the environments that it started in.
Result<void> SandboxProvider::openForOfficialTasks(const QList<Task> &tasks)
{
    if (!m_settings.usedBefore.contains(builtEnvironmentsMark)) {
        Result<std::shared_ptr<Backend>> images = openAnyImageBackend(m_settings);
        const bool needsImages =
            !engineUsedBefore(m_settings).isEmpty() || std::ranges::any_of(tasks, [](const Task &task) {
                return !task.hasOwnRepository() && !isBuildable(task);
            });
        if (images || needsImages) {
            m_images = DWB_TRY(std::move(images));
            return {};
        }
    }
    m_built = DWB_TRY(openBuiltEnvironments(m_settings));
    return {};
}

const std::shared_ptr<Backend> &SandboxProvider::backendOf(const Task &task) const
{
    if (m_built && !task.hasOwnRepository())
        return m_built;
    return m_bubblewrap && (task.hasOwnRepository() || !m_images) ? m_bubblewrap : m_images;
}

Result<void> SandboxProvider::checkCanRun(const Task &task) const
{
    const Backend &backend = *backendOf(task);
    if (m_settings.prepared.isEmpty())
        return backend.checkSupported(task);
    // A prepared task needs no repository here, but its toolchains are still folders of this machine.
    if (!backend.runsImages())
        DWB_TRY(checkToolchains(task, m_settings.secrets + QStringList{m_settings.prepared}));
    DWB_TRY(findPrepared(m_settings.prepared, backend, task));
    return {};
}

QString SandboxProvider::description() const
{
    QStringList parts;
    // The description of built environments names bubblewrap too.
    for (const auto &backend : {m_built ? m_built : m_bubblewrap, m_images}) {
        if (backend)
            parts << backend->description();
    }
    return parts.join(", ");
}

Result<Readiness> SandboxProvider::inspect(const QList<Task> &tasks, const Cancellation &cancellation) const
{
    if (!m_settings.prepared.isEmpty())
        return Readiness();
    const std::shared_ptr<Backend> &backend = m_built ? m_built : m_images;
    QList<Task> itsTasks = tasks;
    itsTasks.removeIf([&](const Task &task) { return backendOf(task) != backend; });
    return itsTasks.isEmpty() ? Readiness() : backend->inspect(itsTasks, cancellation);
}

Network SandboxProvider::testNetwork(const Task &task) const
{
    const bool isOfficial = runsOfficialSteps(task) && task.testCommand.isEmpty();
    return task.testsNeedNetwork || (isOfficial && m_settings.containers.testNetwork) ? Network::On
                                                                                      : Network::Off;
}

QString SandboxProvider::testConditions(const Task &task) const
{
    return withArgs("%1 %2 %3 %4", backendOf(task)->description(),
                    testNetwork(task) == Network::On ? "online" : "offline", m_settings.containers.memoryMb,
                    m_settings.containers.processes);
}

Result<void> SandboxProvider::checkRoom() const
{
    return checkDiskNotFull(m_settings.cache);
}

Result<void> SandboxProvider::checkWritesSince(DiskWatch::Mark mark) const
{
    if (m_disk.ranOutSince(mark))
        return fail(ErrorKind::DiskFull, Tr::tr("%1 ran out of room while a command was running."),
                    m_settings.cache);
    return {};
}

QString SandboxProvider::activity() const
{
    const std::scoped_lock lock(m_mutex);
    return m_activities.values().join('\n');
}

Result<Environment> SandboxProvider::prepare(const Task &task, const Cancellation &cancellation) const
{
    const Backend &backend = *backendOf(task);
    DWB_TRY(checkCanRun(task));
    if (!m_settings.prepared.isEmpty() && !backend.runsImages())
        return findPrepared(m_settings.prepared, backend, task);
    if (const std::scoped_lock lock(m_mutex); m_prepared.contains(task.id)) {
        if (const auto &[prepared, environment] = m_prepared[task.id];
            prepared == task && QFile::exists(environment.folder))
            return environment;
    }
    const auto turn =
        DWB_TRY(waitForLock(folderOf(sha256(task.id.toUtf8()).left(24) + ".lock"), cancellation));
    if (const std::scoped_lock lock(m_mutex); m_failures.contains(task.id))
        return tl::unexpected(m_failures.value(task.id));
    // Only a preparation that has work to do tells of its progress.
    bool wasBuilt = false;
    const Progress progress = [&](const QString &text) {
        wasBuilt = true;
        const std::scoped_lock lock(m_mutex);
        m_activities[task.id] = task.id + ": " + text;
    };
    const DiskWatch::Mark before = diskMark();
    QElapsedTimer timer;
    timer.start();
    Result<Environment> environment = backend.prepare(task, progress, cancellation);
    // Set-up may overlook a failed write, and what it has left must not be used, now or later.
    if (const Result<void> written = checkWritesSince(before); wasBuilt && !written) {
        if (environment)
            backend.remove(environment->folder);
        environment = tl::unexpected(written.error());
    }
    // The note only informs, so the task can do without it.
    if (environment && !backend.runsImages() && (wasBuilt || !readBuildNote(m_settings.cache, task)))
        std::ignore = writeBuildNote(m_settings.cache, task, *environment, double(timer.elapsed()) / 1000);
    const std::scoped_lock lock(m_mutex);
    m_activities.remove(task.id);
    if (!environment && environment.error().kind == ErrorKind::Failed)
        m_failures[task.id] = environment.error();
    if (environment && !backend.runsImages())
        m_prepared[task.id] = {task, *environment};
    return environment;
}

void SandboxProvider::release(const Task &task, bool keepsImage) const
{
    backendOf(task)->release(task, keepsImage);
    m_copies->removeSpares(task.id);
    const std::scoped_lock lock(m_mutex);
    m_failures.remove(task.id);
    m_prepared.remove(task.id);
}

Result<void> SandboxProvider::prepareForOthers(const Task &task, const Progress &progress,
                                               const Cancellation &cancellation) const
{
    Result<void> added =
        addToPreparedFolder(m_settings.cache, *backendOf(task), task, progress, cancellation);
    release(task, true);
    return added;
}

Result<Environment> SandboxProvider::copy(const Task &task, const QString &name, Purpose purpose,
                                          const Cancellation &cancellation) const
{
    Environment environment = DWB_TRY(prepare(task, cancellation));
    const QString folder = folderOf(name);
    const auto fill = [&]() -> Result<void> {
        DWB_TRY(makeFolder(folder + "/tmp/home"));
        DWB_TRY(writeScratchFile(folder + environmentMark, environment.id.toUtf8()));
        DWB_TRY(runsInImage(task)
                    ? copyFolder(environment.folder + "/repo", folder + "/repo", cancellation)
                    : m_copies->fill(folder + "/repo", task.id, environment, purpose, cancellation));
        if (installsAgain(environment, purpose))
            DWB_TRY(copyFolder(environment.folder + "/env", folder + "/env", cancellation));
        return adopt(name);
    };
    if (const Result<void> filled = fill(); !filled) {
        const Result<void> room = checkRoom();
        removeFolder(folder);
        return tl::unexpected(room ? filled.error() : room.error());
    }
    return environment;
}

std::unique_ptr<Sandbox> SandboxProvider::enter(const Task &task, const Environment &environment,
                                                const QString &name, Purpose purpose, Network network,
                                                const QList<Mount> &more) const
{
    const QString folder = folderOf(name);
    QList<Mount> mounts{{folder + "/repo", "/testbed", true},
                        {folder + "/tmp", "/tmp", true},
                        {folder + "/tmp", "/var/tmp", true},
                        {environment.folder + "/baseline", "/opt/baseline"}};
    if (installsAgain(environment, purpose))
        mounts.append({folder + "/env", "/opt/env", true});
    return backendOf(task)->enter(task, environment, mounts + more, purpose, network);
}

Result<std::unique_ptr<Sandbox>> SandboxProvider::create(const Task &task, Network network,
                                                         const Cancellation &cancellation,
                                                         const QMap<QString, FileSet> &folders) const
{
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    const Environment environment = DWB_TRY(copy(task, name, Purpose::Tests, cancellation));
    QList<Mount> mounts;
    for (const QString &path : folders.keys())
        mounts << Mount{folderOf(name) + "/given" + path, path, true};
    auto sandbox =
        std::make_unique<InWorkingCopy>(enter(task, environment, name, Purpose::Tests, network, mounts),
                                        m_copies, folderOf(name), backendOf(task));
    for (const Mount &mount : std::as_const(mounts))
        DWB_TRY(writeFileSet(mount.hostPath, folders[mount.path]));
    return sandbox;
}

Result<std::unique_ptr<Sandbox>> SandboxProvider::createKept(const Task &task, const QString &name,
                                                             const Cancellation &cancellation,
                                                             const QList<Mount> &more) const
{
    const Environment environment = DWB_TRY(copy(task, name, Purpose::Agent, cancellation));
    return std::make_unique<InWorkingCopy>(enter(task, environment, name, Purpose::Agent, Network::Off, more),
                                           m_copies, folderOf(name));
}

Result<SandboxProvider::Reopened> SandboxProvider::reopen(const Task &task, const QString &name,
                                                          const Cancellation &cancellation) const
{
    const QString folder = folderOf(name);
    const Result<QByteArray> boot = readFile(folder + bootMark);
    if (!boot || !QFile::exists(folder + "/repo") || !QFile::exists(folder + "/tmp"))
        return Reopened();
    const Environment environment = DWB_TRY(prepare(task, cancellation));
    if (readFile(folder + environmentMark).value_or(QByteArray()) != environment.id.toUtf8())
        return Reopened();
    auto sandbox = enter(task, environment, name, Purpose::Agent, Network::Off);
    return Reopened{std::make_unique<InWorkingCopy>(std::move(sandbox), m_copies, folder),
                    *boot != QSysInfo::bootUniqueId()};
}

Result<void> SandboxProvider::adopt(const QString &name) const
{
    return writeScratchFile(folderOf(name) + bootMark, QSysInfo::bootUniqueId());
}

void SandboxProvider::discard(const Task &task, const QString &name) const
{
    // A copy that is half removed must not pass for whole.
    QFile::remove(folderOf(name) + bootMark);
    m_copies->spare(folderOf(name) + "/repo");
    backendOf(task)->remove(folderOf(name));
}

void SandboxProvider::sweep(const QSet<QString> &keptNames) const
{
    const std::shared_ptr<Backend> &underBubblewrap = m_built ? m_built : m_bubblewrap;
    const Backend &backend = m_images ? *m_images : *underBubblewrap;
    backend.sweep();
    for (const QString &name : QDir(m_settings.scratch).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (!keptNames.contains(name))
            backend.remove(folderOf(name));
    }
    QDir().rmdir(m_settings.scratch);
}

} // namespace dwb
