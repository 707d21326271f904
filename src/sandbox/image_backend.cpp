#include "base/disk_space.h"
#include "base/file_set.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/shell_words.h"
#include "base/text.h"
#include "core/task_columns.h"
#include "sandbox/container_engine.h"
#include "sandbox/image_name.h"
#include "sandbox/prepared_folder.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTemporaryDir>
#include <QTime>

namespace dwb {
namespace {

// The first image brings the layers that the others share, and the largest take several gigabytes.
constexpr qint64 roomForAPull = 6000000000;

// In an environment's folder. One holds the working folder's path in the image, and the other the name of
// the image that we added programs to.
constexpr QLatin1String workdirMark("/workdir");
constexpr QLatin1String addedImageMark("/added-image");

QString markIn(const QString &path, const QString &otherwise = {})
{
    const Result<QByteArray> text = readFile(path);
    return text ? QString::fromUtf8(*text) : otherwise;
}

QString savedImageIn(const QString &cache, const QString &image)
{
    return cache + "/images/" + sha256(image.toUtf8()).left(24) + ".tar";
}

// Patches are taken and applied with git, and the parsers of task sets are written in Python.
QStringList programsNeededBy(const Task &task)
{
    QStringList programs;
    if (task.baseCommit.isEmpty())
        programs << "git";
    if (textColumn(task, taskColumn::parserCommand).startsWith("python3 "))
        programs << "python3";
    return programs;
}

class Container final : public Sandbox
{
public:
    Container(std::shared_ptr<ContainerEngine> engine, ContainerSpec spec, QString opening = {})
        : m_engine(std::move(engine)), m_spec(std::move(spec)), m_opening(std::move(opening))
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
        return m_opening
               + "[[ ! -e /opt/miniconda3/envs/testbed ]] || { source /opt/miniconda3/bin/activate; conda "
                 "activate testbed; }";
    }

private:
    std::shared_ptr<ContainerEngine> m_engine;
    ContainerSpec m_spec;
    QString m_opening;
};

// The image's working folder is copied out once, without the history past its base commit, and a copy of that
// is mounted over it, and at /testbed. So working copies are folders of ours under every engine, and outlive
// containers.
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
    Result<void> saveImages(const Task &task, const Cancellation &cancellation) const override;
    std::unique_ptr<Sandbox> enter(const Task &task, const Environment &environment, QList<Mount> mounts,
                                   Purpose purpose, Network network) const override;
    void remove(const QString &folder) const override;
    void release(const Task &task, bool keepsImage) const override;
    void sweep() const override { m_engine->removeLeftovers(); }

private:
    QString folderOf(const Task &task) const
    {
        return m_settings.scratch + "/image-" + sha256(task.id.toUtf8()).left(24);
    }
    // Only an image that we pulled or built may be removed: the user's own might not be had again.
    QString pulledMark(const QString &image) const
    {
        return m_settings.cache + "/pulled/" + sha256(image.toUtf8()).left(24);
    }
    QStringList imagesOf(const Task &task) const;
    Result<void> checkRoom(qint64 bytes) const;
    Result<QString> find(const QString &image, const Cancellation &cancellation) const;
    Result<QString> pull(const QString &image, const Progress &progress,
                         const Cancellation &cancellation) const;
    Result<void> download(const QString &image, const Progress &progress,
                          const Cancellation &cancellation) const;
    Result<QString> build(const QString &image, const FileSet &files, const QMap<QString, QString> &arguments,
                          const Progress &progress, const Cancellation &cancellation) const;
    Result<QString> obtain(const Task &task, const Progress &progress,
                           const Cancellation &cancellation) const;
    Result<QString> addPrograms(const Task &task, const Environment &environment, const Progress &progress,
                                const Cancellation &cancellation) const;
    Result<QString> workdirOf(const Task &task, const QString &imageId) const;
    Result<void> extract(const Task &task, const Environment &environment,
                         const Cancellation &cancellation) const;

    std::shared_ptr<ContainerEngine> m_engine;
    SandboxSettings m_settings;
};

Result<void> ImageBackend::checkSupported(const Task &task) const
{
    if (!hasOwnImage(task) && task.hasOwnRepository() && !task.id.contains("__"))
        return badInput(Tr::tr("It has no image, so it runs under bubblewrap. Use sandbox = \"auto\"."));
    if (isBuiltHere(task) && !m_engine->canBuild())
        return badInput(Tr::tr("Its image is built from a Dockerfile, which takes Docker or Podman."));
    DWB_TRY(imageOf(task));
    return {};
}

// The one that we added programs to, if any, and the task's own.
QStringList ImageBackend::imagesOf(const Task &task) const
{
    QStringList images{markIn(folderOf(task) + addedImageMark), imageOf(task).value_or(QString())};
    images.removeAll(QString());
    return images;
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

Result<QString> ImageBackend::build(const QString &image, const FileSet &files,
                                    const QMap<QString, QString> &arguments, const Progress &progress,
                                    const Cancellation &cancellation) const
{
    progress(Tr::tr("building its image"));
    const QTemporaryDir context(m_settings.scratch + "/build-XXXXXX");
    if (!context.isValid())
        return fail(ErrorKind::Failed, Tr::tr("Cannot make a temporary folder: %1"), context.errorString());
    DWB_TRY(writeFileSet(context.path(), files));
    DWB_TRY(runChecked(m_engine->build(image, context.path(), arguments), {.timeout = std::chrono::hours(2)},
                       cancellation, Tr::tr("Cannot build the task's image.")));
    DWB_TRY(writeFile(pulledMark(image), image.toUtf8()));
    QString id = DWB_TRY(m_engine->findImage(image, cancellation));
    if (id.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("%1 was built, but is not there."), image);
    return id;
}

// The image's id, or an empty one if it is to be pulled or built. A prepared folder must have it.
Result<QString> ImageBackend::find(const QString &image, const Cancellation &cancellation) const
{
    QString id = DWB_TRY(m_engine->findImage(image, cancellation));
    if (!id.isEmpty() || m_settings.prepared.isEmpty())
        return id;
    const QString file = savedImageIn(m_settings.prepared, image);
    if (m_engine->hasStore() && QFile::exists(file)) {
        DWB_TRY(runChecked(m_engine->load(file), {.timeout = std::chrono::hours(1)}, cancellation,
                           Tr::tr("Cannot load the image %1.").arg(image)));
        DWB_TRY(writeFile(pulledMark(image), image.toUtf8()));
        id = DWB_TRY(m_engine->findImage(image, cancellation));
    }
    if (id.isEmpty())
        return fail(ErrorKind::Failed, notPrepared(m_settings.prepared, image).message);
    return id;
}

// The id of the task's image, once it is here.
Result<QString> ImageBackend::obtain(const Task &task, const Progress &progress,
                                     const Cancellation &cancellation) const
{
    const QString image = DWB_TRY(imageOf(task));
    if (QString id = DWB_TRY(find(image, cancellation)); !id.isEmpty())
        return id;
    if (!isBuiltHere(task))
        return pull(image, progress, cancellation);
    const FileSet files = DWB_TRY(fileSetFromJson(task.otherColumns[taskColumn::imageFiles]));
    return build(image, files, {}, progress, cancellation);
}

// The id of an image that has all the programs that we need, which is the task's own if that has them.
Result<QString> ImageBackend::addPrograms(const Task &task, const Environment &environment,
                                          const Progress &progress, const Cancellation &cancellation) const
{
    const QStringList needed = programsNeededBy(task);
    if (needed.isEmpty())
        return environment.id;
    const Container container(m_engine, {.imageId = environment.id, .startFolder = "/"});
    const QString listsMissing = R"(for name; do command -v "$name" >/dev/null || echo "$name"; done)";
    const QByteArray listed =
        DWB_TRY(runChecked(container.wrap(QStringList{"/bin/bash", "-c", listsMissing, "bash"} + needed), {},
                           cancellation, Tr::tr("Cannot run bash in the task's image.")));
    const QString missing = QString::fromUtf8(listed).simplified();
    if (missing.isEmpty())
        return environment.id;
    if (!m_engine->canBuild())
        return fail(ErrorKind::Failed, Tr::tr("Its image lacks %1, which only Docker or Podman can add."),
                    missing);

    const QString image = "localhost/dwb-added:" + sha256((environment.id + missing).toUtf8()).left(24);
    DWB_TRY(writeScratchFile(environment.folder + addedImageMark, image.toUtf8()));
    if (QString id = DWB_TRY(find(image, cancellation)); !id.isEmpty())
        return id;
    const QString base = DWB_TRY(imageOf(task));
    const FileSet files{{"Dockerfile", {resourceText("sandbox/with_tools.Dockerfile").toUtf8()}}};
    return at(Tr::tr("Its image lacks %1").arg(missing),
              build(image, files, {{"IMAGE", base}, {"PACKAGES", missing}}, progress, cancellation));
}

Result<QString> ImageBackend::workdirOf(const Task &task, const QString &imageId) const
{
    QString folder = textColumn(task, taskColumn::workdir);
    if (folder.isEmpty())
        folder =
            task.baseCommit.isEmpty() ? QDir::cleanPath(DWB_TRY(m_engine->workdirOf(imageId))) : "/testbed";
    if (folder.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("Its image names no working folder. Give the task a workdir."));
    if (const Result<void> fit = checkWorkdir(folder); !fit)
        return fail(ErrorKind::Failed, fit.error().message);
    return folder;
}

Result<void> ImageBackend::extract(const Task &task, const Environment &environment,
                                   const Cancellation &cancellation) const
{
    const QString &folder = environment.folder;
    const QString workdir = DWB_TRY(workdirOf(task, environment.id));
    for (const char *part : {"/repo", "/baseline", "/tmp/home"})
        DWB_TRY(makeFolder(folder + part));
    DWB_TRY(writeScratchFile(folder + environmentMark, environment.id.toUtf8()));
    DWB_TRY(writeScratchFile(folder + workdirMark, workdir.toUtf8()));
    const auto run = [&](const QString &repoPath, const QString &script, const QStringList &arguments) {
        const Container container(m_engine, {.imageId = environment.id,
                                             .mounts = {{folder + "/repo", repoPath, true},
                                                        {folder + "/baseline", "/opt/baseline", true},
                                                        {folder + "/tmp", "/tmp", true}},
                                             .startFolder = repoPath});
        return runChecked(container.script(script, arguments), {.timeout = std::chrono::hours(1)},
                          cancellation, Tr::tr("Cannot take the repository out of its image."));
    };
    DWB_TRY(run("/opt/copy", "extract.sh", {workdir, task.baseCommit}));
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
    remove(environment.folder);
    DWB_TRY(makeFolder(environment.folder));
    environment.id = DWB_TRY(obtain(task, progress, cancellation));
    environment.id = DWB_TRY(addPrograms(task, environment, progress, cancellation));
    progress(Tr::tr("copying the repository out of its image"));
    DWB_TRY(extract(task, environment, cancellation));
    return environment;
}

Result<void> ImageBackend::saveImages(const Task &task, const Cancellation &cancellation) const
{
    if (!m_engine->hasStore())
        return {};
    for (const QString &image : imagesOf(task)) {
        const QString file = savedImageIn(m_settings.cache, image);
        if (QFile::exists(file))
            continue;
        // Nodes may be reading the folder, and must never see half of an image.
        const QString unfinished = folderOf(task) + "/image.tar";
        DWB_TRY(runChecked(m_engine->save(image, unfinished), {.timeout = std::chrono::hours(1)},
                           cancellation, Tr::tr("Cannot save the image %1.").arg(image)));
        DWB_TRY(makeFolder(QFileInfo(file).path()));
        DWB_TRY(moveOver(unfinished, file));
    }
    return {};
}

std::unique_ptr<Sandbox> ImageBackend::enter(const Task &task, const Environment &environment,
                                             QList<Mount> mounts, Purpose purpose, Network network) const
{
    QString opening = asShellExports(toTextMap(task.otherColumns[taskColumn::imageVariables].toObject()));
    const QString workdir = markIn(environment.folder + workdirMark, "/testbed");
    const auto copy = std::ranges::find(mounts, "/testbed", &Mount::path);
    if (workdir != "/testbed" && copy != mounts.end()) {
        mounts << Mount{copy->hostPath, workdir, true};
        opening += "cd " + asShellWord(workdir) + '\n';
    }
    return std::make_unique<Container>(
        m_engine, ContainerSpec{environment.id, mounts, network, purpose == Purpose::Tests}, opening);
}

void ImageBackend::remove(const QString &folder) const
{
    const QString imageId = markIn(folder + environmentMark);
    removeFolder(folder);
    if (!QFile::exists(folder) || imageId.isEmpty())
        return;
    // Under a daemon that runs as root, what a container wrote is root's.
    std::ignore = writeScratchFile(folder + environmentMark, imageId.toUtf8());
    const Container container(m_engine,
                              {.imageId = imageId, .mounts = {{folder, "/tmp", true}}, .startFolder = "/"});
    std::ignore = runProcess(container.script("hand_over.sh", {"/tmp"}), {}, Cancellation());
    removeFolder(folder);
}

void ImageBackend::release(const Task &task, bool keepsImage) const
{
    const QStringList images = imagesOf(task);
    remove(folderOf(task));
    if (!m_settings.containers.removeImages || keepsImage)
        return;
    for (const QString &image : images) {
        if (QFile::remove(pulledMark(image)))
            m_engine->removeImage(image);
    }
}

} // namespace

Result<std::shared_ptr<Backend>> openImageBackend(const QString &kind, const SandboxSettings &settings)
{
    const auto open = kind == "apptainer" || kind == "singularity" ? openApptainer : openDocker;
    return std::make_shared<ImageBackend>(DWB_TRY(open(kind, settings)), settings);
}

} // namespace dwb
