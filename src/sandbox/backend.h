#pragma once

#include "core/experiment.h"
#include "core/task.h"
#include "sandbox/sandbox.h"

#include <QJsonArray>

#include <array>

namespace dwb {

struct SandboxSettings
{
    QString cache;       // Shared by all experiments.
    QString scratch;     // This experiment's working copies.
    QStringList secrets; // To be hidden even if they lie in a system folder.
    ContainerSettings containers;
    QString usedBefore;              // The description of what has run this experiment so far.
    bool expectsBrokenTasks = false; // Then a task that cannot run here fails by itself, and stops no other.
    QString prepared; // If it is given, environments and images come from this folder, and from nowhere else.
};

// What a task's sandboxes start from. The folder holds "repo" and "baseline".
struct Environment
{
    QString folder;
    QString id; // Changes with anything that could change a test's result.

    // Only in a built environment.
    QList<Mount> mounts;
    bool isInstalledAgain = false; // After the patch, so tests get a copy of "env" that they can write to.
    QJsonArray differences;        // From SWE-bench's lock.
};

struct Readiness
{
    int images = 0;
    int missingImages = 0;
    std::optional<Task> presentTask; // One whose image is here.
    QStringList warnings;
    std::optional<Error> shortage; // Of disk, for the images.
};

enum class Purpose { Agent, Tests };

// Told what a slow preparation is doing.
using Progress = std::function<void(const QString &)>;

// One way to isolate commands. Safe to share between threads, but each task is prepared by one at a time.
class Backend
{
public:
    virtual ~Backend() = default;

    // The kind and its version, for a run's provenance.
    virtual QString description() const = 0;
    virtual bool runsImages() const { return false; }
    virtual Result<void> checkSupported(const Task &task) const = 0;
    virtual Result<Readiness> inspect(const QList<Task> & /*tasks*/,
                                      const Cancellation & /*cancellation*/) const
    {
        return {};
    }

    virtual Result<Environment> prepare(const Task &task, const Progress &progress,
                                        const Cancellation &cancellation) const = 0;
    // Makes sure that the cache holds the images of a task that is prepared, for other machines to use.
    virtual Result<void> saveImages(const Task & /*task*/, const Cancellation & /*cancellation*/) const
    {
        return {};
    }
    // `mounts` has the working copy and the baseline.
    virtual std::unique_ptr<Sandbox> enter(const Task &task, const Environment &environment,
                                           QList<Mount> mounts, Purpose purpose, Network network) const = 0;

    // For a folder that its sandboxes have written to.
    virtual void remove(const QString &folder) const = 0;
    // The task is not needed for now.
    virtual void release(const Task & /*task*/, bool /*keepsImage*/) const {}
    // Ends whatever a killed program left running for this experiment.
    virtual void sweep() const {}
};

// In a working folder, beside what is mounted. It holds the environment's id.
inline constexpr QLatin1String environmentMark("/environment");

// In the description of the sandbox, and so in the provenance of each run that used such environments.
inline constexpr QLatin1String builtEnvironmentsMark(" with built environments (not the official images)");

// In the order in which they are tried.
inline constexpr std::array containerEngines{"docker", "podman", "apptainer", "singularity"};

// These refuse, saying how to mend it, unless the kind works here.

// For tasks that bring their own repository. Each distinct commit and set-up command is prepared once.
Result<std::shared_ptr<Backend>> openBubblewrap(const SandboxSettings &settings);
// For SWE-bench's own tasks under bubblewrap, in environments that are built from its lock files.
Result<std::shared_ptr<Backend>> openBuiltEnvironments(const SandboxSettings &settings);
// For tasks with an image. The kind is one of containerEngines.
Result<std::shared_ptr<Backend>> openImageBackend(const QString &kind, const SandboxSettings &settings);

} // namespace dwb
