#include "base/json.h"
#include "base/text.h"
#include "sandbox/container_engine.h"
#include "sandbox/image_name.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QUuid>

namespace dwb {
namespace {

// The clients would pass on their own proxy settings, credentials included.
QMap<QString, QString> proxyVariables(Network network)
{
    QMap<QString, QString> variables;
    for (const QString scheme : {"http", "https", "ftp", "all", "no"})
        variables.insert({{scheme + "_proxy", {}}, {scheme.toUpper() + "_PROXY", {}}});
    if (network == Network::On)
        variables.insert(networkVariables());
    return variables;
}

// Docker and Podman take the same commands.
class Docker final : public ContainerEngine
{
public:
    Docker(QString kind, QString program, const SandboxSettings &settings)
        : m_kind(std::move(kind)), m_program(std::move(program)), m_limits(settings.containers),
          m_label("dialogue-workbench=" + sha256(settings.scratch.toUtf8()).left(24))
    {
    }

    Result<void> connect();

    QString description() const override { return m_description; }
    QStringList warnings() const override { return m_warnings; }
    QString imageFolder() const override { return m_imageFolder; }
    qint64 usualImageBytes() const override { return 500000000; }
    Result<QString> findImage(const QString &image, const Cancellation &cancellation) const override;
    Command pull(const QString &image) const override;
    bool hasStore() const override { return true; }
    Command save(const QString &image, const QString &file) const override
    {
        return client({"save", "--output=" + file, image});
    }
    Command load(const QString &file) const override { return client({"load", "--input=" + file}); }
    bool canBuild() const override { return true; }
    Command build(const QString &image, const QString &folder,
                  const QMap<QString, QString> &arguments) const override;
    Result<QString> workdirOf(const QString &imageId) const override;
    void removeImage(const QString &image) const override { std::ignore = call({"rmi", image}); }
    Command run(const ContainerSpec &spec, const QStringList &commandLine) const override;
    void removeLeftovers() const override;

private:
    Command client(const QStringList &arguments) const
    {
        return {m_program, arguments, QProcessEnvironment::systemEnvironment()};
    }
    Result<QByteArray> call(const QStringList &arguments) const
    {
        return runChecked(client(arguments), {.timeout = std::chrono::minutes(1)}, Cancellation(),
                          Tr::tr("%1 is installed, but does not work.").arg(m_kind));
    }

    QString m_kind;
    QString m_program;
    ContainerSettings m_limits;
    QString m_label;
    QString m_description;
    QString m_imageFolder;
    QStringList m_warnings;
};

Result<void> Docker::connect()
{
    const Result<QByteArray> answer = call({"info", "--format", "{{json .}}"});
    const QJsonValue info = parseJson(answer.value_or(QByteArray())).value_or(QJsonValue());
    const QString version = info["ServerVersion"].toString(info["version"]["Version"].toString());
    if (version.isEmpty()) {
        const Result<QByteArray> plain = call({"ps", "--quiet"});
        return badInput(plain ? Tr::tr("%1 does not say which version it is.").arg(m_kind)
                              : excerpt(plain.error().message, 400));
    }
    m_description = m_kind + ' ' + version;
    if (const QString folder = info["DockerRootDir"].toString(info["store"]["graphRoot"].toString());
        QFileInfo::exists(folder))
        m_imageFolder = folder;
    const QJsonArray controllers = info["host"]["cgroupControllers"].toArray();
    const bool limitsHold = (info["MemoryLimit"].toBool() && info["PidsLimit"].toBool())
                            || (controllers.contains("memory") && controllers.contains("pids"));
    if (!limitsHold)
        m_warnings << Tr::tr(
                          "%1 cannot limit memory and processes here. Without root, that takes cgroups v2.")
                          .arg(m_kind);
    return {};
}

Result<QString> Docker::findImage(const QString &image, const Cancellation &cancellation) const
{
    const ProcessResult found =
        DWB_TRY(runProcess(client({"image", "inspect", "--format", "{{.Id}}", image}), {}, cancellation));
    return found.succeeded() ? QString::fromUtf8(found.output).trimmed().remove("sha256:") : QString();
}

Command Docker::pull(const QString &image) const
{
    // Podman would read other prefixes as files on this machine.
    return client({"pull", (m_kind == "podman" ? "docker://" : "") + withRegistry(image)});
}

Command Docker::build(const QString &image, const QString &folder,
                      const QMap<QString, QString> &arguments) const
{
    QStringList words{"build", "--force-rm", "--tag=" + image};
    if (m_kind == "podman")
        words << "--http-proxy=false" << "--format=docker"; // The other format ignores SHELL.
    QMap<QString, QString> variables = proxyVariables(Network::On);
    variables.insert(arguments);
    for (const auto &[variable, value] : variables.asKeyValueRange())
        words << withArgs("--build-arg=%1=%2", variable, value);
    return client(words << folder);
}

Result<QString> Docker::workdirOf(const QString &imageId) const
{
    const QByteArray folder =
        DWB_TRY(call({"image", "inspect", "--format", "{{.Config.WorkingDir}}", imageId}));
    return QString::fromUtf8(folder).trimmed();
}

Command Docker::run(const ContainerSpec &spec, const QStringList &commandLine) const
{
    const QString name = "dwb-" + QUuid::createUuid().toString(QUuid::Id128);
    const QString memory = withArgs("%1m", m_limits.memoryMb);
    // The client's own warnings would pass for what the command has printed.
    QStringList arguments{"--log-level=error",
                          "run",
                          "--rm",
                          "--interactive",
                          "--pull=never",
                          "--name=" + name,
                          "--label=" + m_label,
                          "--stop-timeout=0",
                          "--log-driver=none",
                          "--user=0:0",
                          "--workdir=" + spec.startFolder,
                          "--hostname=sandbox",
                          "--security-opt=no-new-privileges",
                          "--security-opt=label=disable",
                          "--cap-drop=ALL"};
    for (const char *capability : {"CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID"})
        arguments << QString("--cap-add=") + capability;
    if (m_warnings.isEmpty())
        arguments << "--memory=" + memory << "--memory-swap=" + memory
                  << withArgs("--pids-limit=%1", m_limits.processes);
    if (!spec.writableSystem)
        arguments << "--read-only";
    if (spec.network == Network::Off)
        arguments << "--network=none";
    const QMap<QString, QString> variables = proxyVariables(spec.network);
    for (const auto &[variable, value] : variables.asKeyValueRange())
        arguments << withArgs("--env=%1=%2", variable, value);
    for (const Mount &mount : spec.mounts)
        arguments << "--mount=" + mountOption(mount);
    arguments << "--entrypoint=" + commandLine.first() << spec.imageId << commandLine.mid(1);
    return guarded(client(arguments), name);
}

void Docker::removeLeftovers() const
{
    const QString listed =
        call({"ps", "--all", "--quiet", "--filter", "label=" + m_label}).value_or(QByteArray());
    if (const QStringList ids = listed.split('\n', Qt::SkipEmptyParts); !ids.isEmpty())
        std::ignore = call(QStringList{"rm", "--force"} + ids);
}

} // namespace

Result<std::unique_ptr<ContainerEngine>> openDocker(const QString &kind, const SandboxSettings &settings)
{
    const QString program = QStandardPaths::findExecutable(kind);
    if (program.isEmpty())
        return badInput(Tr::tr("%1 is not installed."), kind);
    auto engine = std::make_unique<Docker>(kind, program, settings);
    DWB_TRY(engine->connect());
    return engine;
}

} // namespace dwb
