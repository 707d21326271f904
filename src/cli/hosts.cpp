#include "cli/hosts.h"

#include "endpoints/key_pairings.h"
#include "executors/staging.h"
#include "experiments/own_agents.h"

#include <QFileInfo>

namespace dwb::cli {
namespace {

// The option may spell the path in another way.
bool isNamedBy(const Invocation &call, const QString &option, const QString &path)
{
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return std::ranges::any_of(call.given.value(option), [&](const QString &given) {
        return given == path || (!canonical.isEmpty() && QFileInfo(given).canonicalFilePath() == canonical);
    });
}

} // namespace

Option allowHostOption()
{
    return {"--allow-host", Tr::tr("Let an API key go to this host, now and later"), Option::Kind::Repeated};
}

Result<void> confirmHosts(const Invocation &call, const QList<Endpoint> &endpoints)
{
    for (const KeyPairing &pairing : unconfirmedPairings(endpoints)) {
        if (!call.given.value("--allow-host").contains(pairing.origin.host(), Qt::CaseInsensitive))
            return badInput(Tr::tr("This would send the key in %1 to %2 for the first time. If you mean to, "
                                   "add: --allow-host %3"),
                            pairing.variable, pairing.origin.toString(), pairing.origin.host());
        confirmPairing(pairing);
    }
    return {};
}

Option allowFolderOption()
{
    return {"--allow-folder", Tr::tr("Let your own agent read this folder, now and later"),
            Option::Kind::Repeated};
}

Result<void> confirmFolders(const Invocation &call, const Plan &plan)
{
    for (const QString &folder : unconfirmedFolders(plan)) {
        if (!isNamedBy(call, "--allow-folder", folder))
            return badInput(Tr::tr("This would let an agent, and so its model, read %1 for the first time. "
                                   "If you mean to, add: --allow-folder %1"),
                            folder);
        confirmFolder(folder);
    }
    return {};
}

Option allowArchiveOption()
{
    return {"--allow-archive", Tr::tr("Let a cluster's jobs run this archive, now and later"),
            Option::Kind::Optional};
}

Result<void> confirmClusterArchive(const Invocation &call, const Plan &plan)
{
    const QString archive = unconfirmedArchive(plan.experiment.cluster);
    if (archive.isEmpty())
        return {};
    if (!isNamedBy(call, "--allow-archive", archive))
        return badInput(
            Tr::tr("This would run the programs in %1 on the cluster, outside any sandbox. If you "
                   "mean to, add: --allow-archive %1"),
            archive);
    confirmArchive(archive);
    return {};
}

} // namespace dwb::cli
