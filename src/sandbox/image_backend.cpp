#include "base/disk_space.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "sandbox/container_engine.h"
#include "sandbox/image_name.h"

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTime>

namespace dwb {
namespace {

// The first image brings the layers that the others share, and the largest take several gigabytes.
constexpr qint64 roomForAPull = 6000000000;

class Container final : public Sandbox
{
public:
    Container(std::shared_ptr<ContainerEngine> engine, ContainerSpec spec)
        : m_engine(std::move(engine)), m_spec(std::move(spec))
    {
    }

    Command wrap(const QStringList &commandLine) const override
    {
        const QString mode = m_spec.writableSystem ? "as-built" : "agent";
        Command command = m_engine->run(
            m_spec,
            QStringList{"/bin/bash", "-c", resourceText("sandbox/enter.sh"), "enter.sh", mode} + commandLine);
        command.marksItsEnd = true;
        return command;
    }

    QString activation() const override
    {
        return "[[ ! -e /opt/miniconda3/bin/activate ]] || { source /opt/miniconda3/bin/activate; conda "
               "activate testbed; }";
    }

private:
    std::shared_ptr<ContainerEngine> m_engine;
    ContainerSpec m_spec;
};

// The image's /testbed is copied out once, without the history past its base commit, and a copy of that
// is mounted over it. So working copies are folders of ours under every engine, and outlive containers.
class ImageBackend final : public Backend
{
public:
    ImageBackend(std::shared_ptr<ContainerEngine> engine, SandboxSettings settings)
        : m_engine(std::move(engine)), m_settings(std::move(settings))
    {
    }

    QString description() const override { return m_engine->description(); }
    bool runsImages() const override { return true; }
    Result<void> checkSupported(const Task &task) const override;
    Result<Readiness> inspect(const QList<Task> &tasks, const Cancellation &cancellation) const override;
    Result<Environment> prepare(const Task &task, const Progress &progress,
                                const Cancellation &cancellation) const override;
    std::unique_ptr<Sandbox> enter(const Task & /*task*/, const Environment &environment, QList<Mount> mounts,
                                   Purpose purpose, Network network) const override
    {
        return std::make_unique<Container>(
            m_engine, ContainerSpec{environment.id, mounts, network, purpose == Purpose::Tests});
    }
    void remove(const QString &folder) const override;
    void release(const Task &task, bool keepsImage) const override;
    void sweep() const override { m_engine->removeLeftovers(); }

private:
    QString folderOf(const Task &task) const
    {
        return m_settings.scratch + "/image-" + sha256(task.id.toUtf8()).left(24);
    }
    // Only an image that we pulled may be removed: the user's own might not be had again.
    QString pulledMark(const QString &image) const
    {
        return m_settings.cache + "/pulled/" + sha256(image.toUtf8()).left(24);
    }
    Result<void> checkRoom(qint64 bytes) const;
    Result<QString> pull(const QString &image, const Progress &progress,
                         const Cancellation &cancellation) const;
    Result<void> download(const QString &image, const Progress &progress,
                          const Cancellation &cancellation) const;
    Result<void> extract(const Task &task, const Environment &environment,
                         const Cancellation &cancellation) const;

    std::shared_ptr<ContainerEngine> m_engine;
    SandboxSettings m_settings;
};

Result<void> ImageBackend::checkSupported(const Task &task) const
{
    if (task.image().isEmpty() && task.hasOwnRepository() && !task.id.contains("__"))
        return badInput(Tr::tr("It has no image, so it runs under bubblewrap. Use sandbox = \"auto\"."));
    DWB_TRY(imageOf(task));
    return {};
}

Result<void> ImageBackend::checkRoom(qint64 bytes) const
{
    return m_engine->imageFolder().isEmpty() ? Result<void>()
                                             : checkFreeSpace(m_engine->imageFolder(), bytes);
}

Result<Readiness> ImageBackend::inspect(const QList<Task> &tasks, const Cancellation &cancellation) const
{
    Readiness readiness{.warnings = m_engine->warnings()};
    QStringList images;
    for (const Task &task : tasks) {
        const QString image = DWB_TRY(imageOf(task));
        if (images.contains(image))
            continue;
        images << image;
        ++readiness.images;
        if (DWB_TRY(m_engine->findImage(image, cancellation)).isEmpty())
            ++readiness.missingImages;
        else
            readiness.presentTask = task;
    }
    if (readiness.missingImages == 0)
        return readiness;
    if (const QString processor = QSysInfo::currentCpuArchitecture();
        processor != "x86_64" && !images.filter(".x86_64.").isEmpty())
        readiness.warnings
            << Tr::tr("The official images are for x86-64, and this computer is %1. They run only "
                      "under emulation, and slowly.")
                   .arg(processor);
    const int kept = m_settings.containers.removeImages ? 0 : readiness.missingImages - 1;
    if (const Result<void> room = checkRoom(roomForAPull + kept * m_engine->usualImageBytes()); !room)
        readiness.shortage = room.error();
    if (m_engine->imageFolder().isEmpty())
        readiness.warnings << Tr::tr(
            "The images are not stored on this machine, so the room for them is unknown.");
    return readiness;
}

Result<void> ImageBackend::download(const QString &image, const Progress &progress,
                                    const Cancellation &cancellation) const
{
    static const QRegularExpression limit("too ?many ?requests|pull rate limit",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr std::chrono::seconds betweenTries = std::chrono::minutes(15);
    for (;;) {
        QByteArray output;
        const auto report = [&](const QByteArray &news) { progress(describePull(output += news)); };
        report({});
        const Result<QByteArray> pulled =
            runChecked(m_engine->pull(image), {.timeout = std::chrono::hours(2), .onOutput = report},
                       cancellation, Tr::tr("Cannot pull %1.").arg(image));
        if (pulled)
            return {};
        if (!pulled.error().message.contains(limit))
            return tl::unexpected(pulled.error());
        if (!m_settings.containers.waitsForPulls)
            return fail(ErrorKind::PullLimit, pulled.error().message);
        const QTime next = QTime::currentTime().addSecs(betweenTries.count());
        progress(Tr::tr("the registry's limit on pulls is reached; trying again at %1")
                     .arg(next.toString("HH:mm")));
        DWB_TRY(cancellation.sleep(betweenTries));
    }
}

Result<QString> ImageBackend::pull(const QString &image, const Progress &progress,
                                   const Cancellation &cancellation) const
{
    DWB_TRY(at(Tr::tr("No room to pull %1").arg(image), checkRoom(roomForAPull)));
    DWB_TRY(download(image, progress, cancellation));
    DWB_TRY(m_engine->finishPull(image));
    DWB_TRY(writeFile(pulledMark(image), image.toUtf8()));
    QString id = DWB_TRY(m_engine->findImage(image, cancellation));
    if (id.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("%1 was pulled, but is not there."), image);
    return id;
}

Result<void> ImageBackend::extract(const Task &task, const Environment &environment,
                                   const Cancellation &cancellation) const
{
    const QString &folder = environment.folder;
    for (const char *part : {"/repo", "/baseline", "/tmp/home"})
        DWB_TRY(makeFolder(folder + part));
    DWB_TRY(writeScratchFile(folder + environmentMark, environment.id.toUtf8()));
    const auto run = [&](const QString &repoPath, const QString &script, const QStringList &arguments) {
        const Container container(m_engine, {environment.id,
                                             {{folder + "/repo", repoPath, true},
                                              {folder + "/baseline", "/opt/baseline", true},
                                              {folder + "/tmp", "/tmp", true}}});
        return runChecked(container.script(script, arguments), {.timeout = std::chrono::hours(1)},
                          cancellation, Tr::tr("Cannot take the repository out of its image."));
    };
    DWB_TRY(run("/opt/copy", "extract.sh", {task.baseCommit}));
    DWB_TRY(run("/testbed", "checkout.sh", {}));
    DWB_TRY(run("/testbed", "tree.sh", {"record"}));
    DWB_TRY(run("/testbed", "hand_over.sh", {"/testbed", "/opt/baseline"}));
    return writeScratchFile(folder + "/ready", environment.id.toUtf8());
}

Result<Environment> ImageBackend::prepare(const Task &task, const Progress &progress,
                                          const Cancellation &cancellation) const
{
    Environment environment{folderOf(task)};
    if (const Result<QByteArray> ready = readFile(environment.folder + "/ready"))
        return Environment{environment.folder, QString::fromUtf8(*ready)};
    const QString image = DWB_TRY(imageOf(task));
    environment.id = DWB_TRY(m_engine->findImage(image, cancellation));
    if (environment.id.isEmpty())
        environment.id = DWB_TRY(pull(image, progress, cancellation));
    progress(Tr::tr("copying the repository out of its image"));
    remove(environment.folder);
    DWB_TRY(extract(task, environment, cancellation));
    return environment;
}

void ImageBackend::remove(const QString &folder) const
{
    const QString imageId = QString::fromUtf8(readFile(folder + environmentMark).value_or(QByteArray()));
    removeFolder(folder);
    if (!QFile::exists(folder) || imageId.isEmpty())
        return;
    // Under a daemon that runs as root, what a container wrote is root's.
    std::ignore = writeScratchFile(folder + environmentMark, imageId.toUtf8());
    const Container container(m_engine, {imageId, {{folder, "/tmp", true}}});
    std::ignore = runProcess(container.script("hand_over.sh", {"/tmp"}), {}, Cancellation());
    removeFolder(folder);
}

void ImageBackend::release(const Task &task, bool keepsImage) const
{
    remove(folderOf(task));
    const QString image = imageOf(task).value_or(QString());
    if (m_settings.containers.removeImages && !keepsImage && QFile::remove(pulledMark(image)))
        m_engine->removeImage(image);
}

} // namespace

Result<std::shared_ptr<Backend>> openImageBackend(const QString &kind, const SandboxSettings &settings)
{
    return std::make_shared<ImageBackend>(
        DWB_TRY(kind == "apptainer" ? openApptainer(settings) : openDocker(kind, settings)), settings);
}

} // namespace dwb
