#include "base/folders.h"
#include "sandbox/container_engine.h"
#include "sandbox/image_name.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <unistd.h>

namespace dwb {
namespace {

QString imageFolderOf(const SandboxSettings &settings)
{
    const QString cache = settings.prepared.isEmpty() ? settings.cache : settings.prepared;
    return QDir(qEnvironmentVariable("DWB_IMAGE_FOLDER", cache + "/images")).absolutePath();
}

// Clusters keep old versions of Singularity, which lack two of these. They do no harm there: --containall
// already leaves out the site's bind paths, and only the user's own proxy settings could be evaluated.
QStringList isolationOptions(const QByteArray &help)
{
    QStringList options{"--containall", "--no-privs", "--no-mount=hostfs,cwd"};
    if (help.contains("--no-eval"))
        options << "--no-eval";
    if (help.contains("bind-paths"))
        options << "--no-mount=bind-paths";
    return options;
}

// An image is NAME.sif, or an unpacked folder NAME. Its id is that path and its time of change.
class Apptainer final : public ContainerEngine
{
public:
    Apptainer(QString kind, QString program, const SandboxSettings &settings)
        : m_kind(std::move(kind)), m_program(std::move(program)), m_folder(imageFolderOf(settings)),
          m_limits{withArgs("--memory=%1M", settings.containers.memoryMb),
                   withArgs("--pids-limit=%1", settings.containers.processes)}
    {
    }

    Result<void> connect();

    QString description() const override { return m_description; }
    QStringList warnings() const override;
    QString imageFolder() const override { return m_folder; }
    qint64 usualImageBytes() const override { return 1200000000; }
    Result<QString> findImage(const QString &image, const Cancellation &cancellation) const override;
    Command pull(const QString &image) const override;
    Result<void> finishPull(const QString &image) const override;
    void removeImage(const QString &image) const override { QFile::remove(pathOf(image) + ".sif"); }
    Command run(const ContainerSpec &spec, const QStringList &commandLine) const override;

private:
    QString pathOf(const QString &image) const
    {
        return m_folder + '/' + QString(image).replace(QRegularExpression("[/:@]"), "_");
    }
    QString partialPathOf(const QString &image) const
    {
        return withArgs("%1.%2.partial", pathOf(image), getpid());
    }
    Command exec(const QStringList &arguments) const;

    // Apptainer is often installed under Singularity's name too, and then prefers its own variables.
    QString variablePrefix() const
    {
        return m_description.startsWith("apptainer") ? "APPTAINER" : "SINGULARITY";
    }

    QString m_kind;
    QString m_program;
    QString m_folder;
    QStringList m_isolation;
    QStringList m_limits;
    QString m_description;
};

// The container can read the client's environment, and APPTAINER_BIND would add mounts.
Command Apptainer::exec(const QStringList &arguments) const
{
    Command command{m_program, QStringList{"--quiet", "exec"} + m_isolation + arguments};
    for (const char *name : {"PATH", "HOME", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS",
                             "APPTAINER_TMPDIR", "SINGULARITY_TMPDIR"}) {
        if (qEnvironmentVariableIsSet(name))
            command.environment.insert(name, qEnvironmentVariable(name));
    }
    return command;
}

Result<void> Apptainer::connect()
{
    const Cancellation never;
    m_isolation = isolationOptions(DWB_TRY(runProcess({m_program, {"exec", "--help"}}, {}, never)).output);
    // An empty image with the host's system folders will do to run `true`.
    const QTemporaryDir image;
    if (!image.isValid())
        return badInput(Tr::tr("Cannot make a temporary folder: %1"), image.errorString());
    QStringList arguments{"--net", "--network=none"};
    for (const QString folder : {"/usr", "/bin", "/lib", "/lib64"}) {
        DWB_TRY(makeFolder(image.path() + folder));
        if (QFile::exists(folder))
            arguments << "--mount=" + mountOption({folder, folder});
    }
    for (const char *folder : {"/dev", "/etc", "/proc", "/root", "/sys", "/tmp", "/var/tmp"})
        DWB_TRY(makeFolder(image.path() + folder));
    arguments << "--no-home" << image.path() << "true";
    const auto trial = [&](const QStringList &options) {
        return runChecked(exec(options + arguments), {.timeout = std::chrono::minutes(1)}, never,
                          Tr::tr("%1 is installed, but does not work.").arg(m_kind));
    };
    if (!trial(m_limits)) {
        m_limits.clear();
        if (const Result<QByteArray> plain = trial({}); !plain)
            return badInput(plain.error().message);
    }
    m_description = QString::fromUtf8(DWB_TRY(runProcess({m_program, {"--version"}}, {}, never)).output)
                        .remove("version ")
                        .trimmed();
    return {};
}

QStringList Apptainer::warnings() const
{
    if (!m_limits.isEmpty())
        return {};
    return {Tr::tr("%1 cannot limit memory and processes here. On a cluster, the job's own limits hold.")
                .arg(m_kind)};
}

Result<QString> Apptainer::findImage(const QString &image, const Cancellation & /*cancellation*/) const
{
    for (const char *suffix : {".sif", ""}) {
        if (const QFileInfo file(pathOf(image) + suffix); file.exists())
            return withArgs("%1@%2", file.filePath(), file.lastModified().toSecsSinceEpoch());
    }
    return QString();
}

Command Apptainer::pull(const QString &image) const
{
    return {m_program,
            {"pull", "--force", "--disable-cache", partialPathOf(image), "docker://" + withRegistry(image)},
            QProcessEnvironment::systemEnvironment()};
}

Result<void> Apptainer::finishPull(const QString &image) const
{
    const QString path = pathOf(image) + ".sif";
    QFile::rename(partialPathOf(image), path);
    QFile::remove(partialPathOf(image)); // Another program may have been first.
    if (!QFile::exists(path))
        return fail(ErrorKind::Failed, Tr::tr("Cannot write %1."), path);
    return {};
}

Command Apptainer::run(const ContainerSpec &spec, const QStringList &commandLine) const
{
    QStringList arguments = m_limits + QStringList{"--pwd=" + spec.startFolder};
    if (spec.writableSystem)
        arguments << "--writable-tmpfs";
    if (spec.network == Network::Off)
        arguments << "--net" << "--network=none";
    for (const Mount &mount : spec.mounts)
        arguments << "--mount=" + mountOption(mount);
    Command command = exec(arguments + QStringList{spec.imageId.section('@', 0, -2)} + commandLine);
    if (spec.network == Network::On) {
        const QMap<QString, QString> variables = networkVariables();
        for (const auto &[variable, value] : variables.asKeyValueRange())
            command.environment.insert(variablePrefix() + "ENV_" + variable, value);
    }
    return guarded(command, {});
}

} // namespace

Result<std::unique_ptr<ContainerEngine>> openApptainer(const QString &kind, const SandboxSettings &settings)
{
    const QString program = QStandardPaths::findExecutable(kind);
    if (program.isEmpty())
        return badInput(Tr::tr("%1 is not installed."), kind);
    auto engine = std::make_unique<Apptainer>(kind, program, settings);
    if (settings.prepared.isEmpty())
        DWB_TRY(makeFolder(engine->imageFolder()));
    DWB_TRY(engine->connect());
    return engine;
}

} // namespace dwb
