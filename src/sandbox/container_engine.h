#pragma once

#include "sandbox/backend.h"

#include <QString>

namespace dwb {

struct ContainerSpec
{
    QString imageId;
    QList<Mount> mounts;
    Network network = Network::Off;
    bool writableSystem = false; // What is written outside the mounts goes with the container.
    QString startFolder = "/testbed";
};

// A program that fetches and runs images.
class ContainerEngine
{
public:
    virtual ~ContainerEngine() = default;

    virtual QString description() const = 0;
    // Says so if the limits on memory and processes will not hold.
    virtual QStringList warnings() const = 0;
    // Empty if that is not on this machine.
    virtual QString imageFolder() const = 0;
    // What one more image of SWE-bench Verified usually takes there.
    virtual qint64 usualImageBytes() const = 0;

    // An empty id for an image that is not here.
    virtual Result<QString> findImage(const QString &image, const Cancellation &cancellation) const = 0;
    virtual Command pull(const QString &image) const = 0;
    // Makes what pull() fetched findable.
    virtual Result<void> finishPull(const QString & /*image*/) const { return {}; }
    virtual bool canBuild() const { return false; }
    // Builds the folder's Dockerfile, with a network.
    virtual Command build(const QString & /*image*/, const QString & /*folder*/,
                          const QMap<QString, QString> & /*arguments*/) const
    {
        return {};
    }
    // The image's WORKDIR. Empty if it has none, or the engine does not keep it.
    virtual Result<QString> workdirOf(const QString & /*imageId*/) const { return QString(); }
    virtual void removeImage(const QString &image) const = 0;
    // These copy an image between the engine's own store and a file. An engine that runs images straight from
    // their files has no need of them.
    virtual bool hasStore() const { return false; }
    virtual Command save(const QString & /*image*/, const QString & /*file*/) const { return {}; }
    virtual Command load(const QString & /*file*/) const { return {}; }

    // A container for this one command. It goes when the command ends or is killed, or this program dies.
    virtual Command run(const ContainerSpec &spec, const QStringList &commandLine) const = 0;
    virtual void removeLeftovers() const {}

protected:
    // As --mount takes it, whatever characters the path has.
    static QString mountOption(const Mount &mount);
    // Runs the client under resources/sandbox/guard.sh.
    static Command guarded(Command client, const QString &containerName);
};

// The kind is "docker" or "podman".
Result<std::unique_ptr<ContainerEngine>> openDocker(const QString &kind, const SandboxSettings &settings);
// The kind is "apptainer" or "singularity", which take the same options.
Result<std::unique_ptr<ContainerEngine>> openApptainer(const QString &kind, const SandboxSettings &settings);

// How far a pull has got, from all that Docker, Podman or Apptainer has printed.
QString describePull(const QByteArray &output);

} // namespace dwb
