#pragma once

#include "core/task.h"
#include "sandbox/sandbox.h"

namespace dwb {

// A task may name folders of this computer that hold its compiler or interpreter. Its set-up command can read
// them and has a network, so one outside the system's folders needs the user's consent. Only the user's own
// settings hold that consent, and it is for the folder that the path leads to.

QStringList allowedToolchains();
void allowToolchain(const QString &folder);
void forgetToolchain(const QString &folder);
// The folders to ask the user about. Those that checkToolchains() would refuse anyway are left out.
QStringList unconfirmedToolchains(const QList<Task> &tasks);

// Refuses a folder that is missing, is not allowed, or would show the sandbox a home or one of the secrets.
Result<void> checkToolchains(const Task &task, const QStringList &secrets);

// A system folder needs no mount, since every sandbox has it.
QList<Mount> toolchainMounts(const QStringList &folders);
// The `bin` of each, as the sandbox sees it.
QStringList toolchainPath(const QStringList &folders);

// Whether the path leads to that folder, or to something in it. False if either does not exist.
bool folderHolds(const QString &folder, const QString &path);

} // namespace dwb
