#pragma once

#include "core/event.h"
#include "core/task.h"
#include "sandbox/process.h"

namespace dwb {

// A private copy of one task's repository, at /testbed, and the only way to touch it. The starting
// tree is at /opt/baseline, read-only. Destroying the sandbox removes the copy.
class Sandbox
{
public:
    virtual ~Sandbox() = default;

    // The host command that runs this one inside, in the repository's root. Killing it kills all
    // that it started.
    virtual Command wrap(const QStringList &commandLine) const = 0;

    // The same for one of resources/sandbox/.
    Command script(const QString &name, const QStringList &arguments = {}) const;
};

enum class Network { Off, On };

// Makes sandboxes of one kind. Safe to share between threads.
class SandboxProvider
{
public:
    virtual ~SandboxProvider() = default;

    // The kind and its version, for a run's provenance.
    virtual QString description() const = 0;
    virtual Result<void> checkSupported(const Task &task) const = 0;
    // Prepares the task's environment first, unless it is cached.
    virtual Result<std::unique_ptr<Sandbox>> create(const Task &task, Network network,
                                                    const Cancellation &cancellation) const = 0;
};

struct SandboxFolders
{
    QString cache;       // Shared by all experiments.
    QString scratch;     // This experiment's working copies.
    QStringList secrets; // To be hidden even if they lie in a system folder.
};

// Refuses, saying how to mend it, unless a sandbox of this kind works here.
Result<std::unique_ptr<SandboxProvider>> openSandboxProvider(const QString &kind,
                                                             const SandboxFolders &folders);

// How the tree differs from the starting one, whatever the agent did to its .git. Always valid
// UTF-8: files that are not come as binary hunks.
Result<event::Patch> takePatch(const Sandbox &sandbox, const Cancellation &cancellation);

} // namespace dwb
