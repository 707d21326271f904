#pragma once

#include "base/process.h"
#include "core/event.h"

namespace dwb {

// A private copy of one task's repository, at /testbed, and the only way to touch it. The starting
// tree is at /opt/baseline, read-only. Only /testbed and /tmp last from one command to the next.
class Sandbox
{
public:
    virtual ~Sandbox() = default;

    // The host command that runs this one inside, in the repository's root. Killing it kills all
    // that it started.
    virtual Command wrap(const QStringList &commandLine) const = 0;
    // Bash that puts the task's own tools on the path.
    virtual QString activation() const { return {}; }

    // True only if /testbed is certainly as it started.
    virtual bool isUntouched() const { return false; }

    // wrap() for one of resources/sandbox/.
    Command script(const QString &name, const QStringList &arguments = {}) const;
};

enum class Network { Off, On };

struct Mount
{
    QString hostPath;
    QString path;
    bool writable = false;
};

// The host's proxy and package index, for commands with network. Values with credentials are left out.
QMap<QString, QString> networkVariables();

// How the tree differs from the starting one, whatever the agent did to its .git. Always valid
// UTF-8: files that are not come as binary hunks.
Result<event::Patch> takePatch(const Sandbox &sandbox, const Cancellation &cancellation);
// The reverse, on a fresh copy. It fails unless takePatch() then gives the same.
Result<void> restorePatch(const Sandbox &sandbox, const QString &diff, const Cancellation &cancellation);

} // namespace dwb
