#include "scans/following.h"

#include "endpoints/api_keys.h"
#include "scans/asker.h"
#include "scans/patterns.h"
#include "store/scan_results.h"
#include "store/scans.h"

namespace dwb {
namespace {

struct Follower
{
    Scanner scanner;
    EndpointAccess access;
};

Result<void> follow(Workspace &workspace, const Follower &follower, const Run &run, const Episode &episode,
                    const Worker &worker)
{
    const Scanner &scanner = follower.scanner;
    if (DWB_TRY(loadScanAnswers(worker.database, scanner.id, episode.id)))
        return {};
    if (!scanner.scan.isPattern()) {
        const ScanAsker asker{workspace,           worker.database, worker.network,  worker.stopRules,
                              worker.cancellation, scanner,         follower.access, Caller::Judge};
        return asker.scan(run, episode);
    }
    const ScanRecord record = DWB_TRY(loadScanRecord(worker.database, scanner.scan, run, episode));
    const QList<ScanAnswer> answers = DWB_TRY(PatternMatcher(scanner.scan).answersIn(record));
    return workspace.write(
        [&](Database &database) { return storeScanResult(database, scanner, episode, answers); },
        Survives::Crash);
}

} // namespace

Result<void> attachFollowingScans(RunContext &context, Database &database, const Cancellation &cancellation)
{
    QList<Follower> followers;
    const QList<Scanner> scanners = DWB_TRY(listCurrentScanners(database));
    for (const Scanner &scanner : scanners) {
        if (!scanner.follows)
            continue;
        Follower &follower = followers.emplaceBack(Follower{scanner});
        const QString place = Tr::tr("The scan \"%1\", which runs on new episodes").arg(scanner.scan.name);
        if (!scanner.scan.isPattern())
            follower.access = DWB_TRY(at(place, unlock(scanner.endpoint, cancellation)));
    }
    if (followers.isEmpty())
        return {};
    context.afterEpisode = [followers, workspace = context.workspace](const Run &run, const Episode &episode,
                                                                      const Worker &worker) -> Result<void> {
        if (!isScannable(episode) || run.calibrates())
            return {};
        for (const Follower &follower : followers) {
            if (const Result<void> scanned = follow(*workspace, follower, run, episode, worker); !scanned)
                return at(
                    Tr::tr("The scan \"%1\" has missed an episode, which it takes up only when you run it")
                        .arg(follower.scanner.scan.name),
                    scanned);
        }
        return {};
    };
    return {};
}

} // namespace dwb
