#include "sandbox/toolchains.h"

#include "base/application.h"

#include <QDir>

namespace dwb {
namespace {

constexpr auto toolchainsKey = "confirmedToolchains";

QString targetOf(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

// This compares only the texts of two clean, absolute paths.
bool liesWithin(const QString &path, const QString &folder)
{
    return folder == "/" || (path + '/').startsWith(folder + '/');
}

bool isSystemPath(const QString &path)
{
    const QStringList system{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
    return std::ranges::any_of(system, [&](const QString &folder) { return liesWithin(path, folder); });
}

// Nothing can be mounted on a link in a system folder, so the folder then appears where the link leads.
QString placeInSandbox(const QString &folder)
{
    const QString named = QDir::cleanPath(folder);
    return isSystemPath(named) ? targetOf(folder) : named;
}

bool needsConsent(const QString &folder)
{
    return !isSystemPath(placeInSandbox(folder));
}

bool isAllowed(const QString &folder)
{
    return !needsConsent(folder) || allowedToolchains().contains(targetOf(folder));
}

bool clashesWithSandbox(const QString &place)
{
    const QStringList reserved{"/testbed", "/opt/env", "/opt/baseline", "/opt/dwb", "/proc", "/dev", "/sys"};
    const QStringList needed = reserved + QStringList{"/tmp/home", "/var/tmp", "/etc/passwd"};
    return std::ranges::any_of(reserved, [&](const QString &own) { return liesWithin(place, own); })
           || std::ranges::any_of(needed, [&](const QString &own) { return liesWithin(own, place); });
}

Result<void> checkToolchainFolder(const QString &folder, const QStringList &secrets)
{
    // A colon would split its entry on the PATH.
    if (!folder.startsWith('/') || folder.contains(':'))
        return badInput(Tr::tr("Its toolchain \"%1\" must be an absolute path without a colon."), folder);
    if (!QFileInfo(folder).isDir())
        return badInput(Tr::tr("Its toolchain %1 is not a folder on this computer."), folder);
    if (!needsConsent(folder))
        return {};
    if (clashesWithSandbox(placeInSandbox(folder)) || clashesWithSandbox(targetOf(folder)))
        return badInput(Tr::tr("Its toolchain %1 would take the place of the sandbox's own folders."),
                        folder);
    const auto wouldShow = [&](const QString &secret) {
        return badInput(Tr::tr("Its toolchain %1 would show the sandbox %2. Name only the folder that the "
                               "compiler or interpreter is installed in."),
                        folder, secret);
    };
    if (folderHolds(folder, QDir::homePath()))
        return wouldShow(QDir::homePath());
    for (const QString &secret : secrets) {
        if (folderHolds(folder, secret) || folderHolds(secret, folder))
            return wouldShow(secret);
    }
    return {};
}

} // namespace

bool folderHolds(const QString &folder, const QString &path)
{
    const QString inner = targetOf(path);
    const QString outer = targetOf(folder);
    return !inner.isEmpty() && !outer.isEmpty() && liesWithin(inner, outer);
}

QStringList allowedToolchains()
{
    return userSettings().value(toolchainsKey).toStringList();
}

void allowToolchain(const QString &folder)
{
    QStringList folders = allowedToolchains() << targetOf(folder);
    folders.removeDuplicates();
    userSettings().setValue(toolchainsKey, folders);
}

void forgetToolchain(const QString &folder)
{
    QStringList folders = allowedToolchains();
    folders.removeAll(targetOf(folder));
    // The folder may be gone by now.
    folders.removeAll(QDir::cleanPath(folder));
    userSettings().setValue(toolchainsKey, folders);
}

QStringList unconfirmedToolchains(const QList<Task> &tasks)
{
    QStringList named;
    for (const Task &task : tasks) {
        // A task that runs in an image brings its own tools.
        if (task.hasOwnRepository())
            named << task.toolchains();
    }
    named.removeDuplicates();
    QStringList unconfirmed;
    for (const QString &folder : std::as_const(named)) {
        if (checkToolchainFolder(folder, {}) && !isAllowed(folder))
            unconfirmed << targetOf(folder);
    }
    unconfirmed.removeDuplicates();
    return unconfirmed;
}

Result<void> checkToolchains(const Task &task, const QStringList &secrets)
{
    const QStringList folders = task.toolchains();
    for (const QString &folder : folders) {
        DWB_TRY(checkToolchainFolder(folder, secrets));
        if (!isAllowed(folder))
            return badInput(
                Tr::tr("It names the toolchain %1. Its set-up command, which has a network, could "
                       "read all that is there. If you trust the task with that, run: dwb "
                       "toolchains --allow %1"),
                targetOf(folder));
    }
    return {};
}

QList<Mount> toolchainMounts(const QStringList &folders)
{
    QList<Mount> mounts;
    for (const QString &folder : folders) {
        if (needsConsent(folder))
            mounts.append({targetOf(folder), placeInSandbox(folder)});
    }
    return mounts;
}

QStringList toolchainPath(const QStringList &folders)
{
    QStringList path;
    for (const QString &folder : folders)
        path << placeInSandbox(folder) + "/bin";
    return path;
}

} // namespace dwb
