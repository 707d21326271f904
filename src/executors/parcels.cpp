#include "executors/parcels.h"

#include "base/compression.h"
#include "base/files.h"
#include "base/folders.h"
#include "exchange/sharing/merging.h"
#include "sandbox/scratch_folder.h"
#include "store/episodes.h"
#include "store/fact_ledgers.h"
#include "store/judges.h"
#include "store/migrations.h"
#include "store/submissions.h"
#include "store/suites.h"

namespace dwb {
namespace {

// Those in `source`, for the tasks of the parcel's experiment.
Result<QList<std::pair<QString, FactLedger>>> ledgersFor(Database &parcel, Database &source)
{
    const QHash<QString, FactLedger> all = DWB_TRY(loadFactLedgers(source));
    const qint64 suiteId = DWB_TRY(listExperiments(parcel)).value(0).suiteId;
    QList<std::pair<QString, FactLedger>> ledgers;
    for (const QString &issue : DWB_TRY(loadTaskColumn(parcel, suiteId, "problem_statement"))) {
        if (const auto ledger = all.find(ledgerKeyOf(issue)); ledger != all.end())
            ledgers.emplaceBack(issue, *ledger);
    }
    return ledgers;
}

// The episodes are given under the ids of `runs`. Gives their ids in `database`.
Result<QList<qint64>> adoptStandings(Database &database, const QList<Run> &runs,
                                     const QList<Episode> &episodes)
{
    QHash<qint64, qint64> runIds;
    for (const Run &run : runs)
        runIds[run.id] = DWB_TRY(findRunNamed(database, run.name)).value_or(Run()).id;
    QList<qint64> ids;
    for (const Episode &episode : episodes)
        ids << DWB_TRY(adoptStanding(database, runIds[episode.runId], episode));
    return ids;
}

Result<void> fillParcel(const QString &path, Database &from, qint64 experimentId,
                        const QSet<qint64> &episodeIds)
{
    const auto parcel = DWB_TRY(Workspace::open(path));
    const QList<Run> runs = DWB_TRY(listRuns(from, experimentId));
    QList<Episode> episodes = DWB_TRY(listEpisodes(from, experimentId));
    episodes.removeIf([&](const Episode &episode) { return !episodeIds.contains(episode.id); });
    DWB_TRY(copyRuns(from, runs, *parcel, {.episodeIds = episodeIds}));
    const auto ledgers = DWB_TRY(ledgersFor(*DWB_TRY(parcel->reader()), from));
    return parcel->write([&](Database &database) -> Result<void> {
        for (const auto &[issue, ledger] : ledgers)
            DWB_TRY(appendFactLedger(database, issue, ledger));
        DWB_TRY(adoptStandings(database, runs, episodes));
        return {};
    });
}

} // namespace

Result<QByteArray> packParcel(const Workspace &workspace, Database &database, qint64 experimentId,
                              const QSet<qint64> &episodeIds)
{
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    const auto folder = DWB_TRY(ScratchFolder::make(workspace.cacheFolder() + "/parcel-"));
    const QString path = folder->filePath("parcel.dwb");
    DWB_TRY(database.atomically([&] { return fillParcel(path, database, experimentId, episodeIds); }));
    if (QFile::exists(path + "-wal"))
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, qt_error_string());
    return compressed(DWB_TRY(readFile(path)));
}

Result<ParcelContents> mergeParcel(Workspace &workspace, const QByteArray &parcel, bool refusesDepartures)
{
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    const auto folder = DWB_TRY(ScratchFolder::make(workspace.cacheFolder() + "/parcel-"));
    const QString path = folder->filePath("parcel.dwb");
    DWB_TRY(writeScratchFile(path, DWB_TRY(decompressed(parcel))));
    DWB_TRY(migrate(path, builtInMigrations()));
    const auto from = DWB_TRY(Database::open(path));
    ParcelContents contents{DWB_TRY(listExperiments(*from)).value(0)};
    const qint64 id = contents.record.id;
    contents.definition = DWB_TRY(loadDefinition(*from, id));
    contents.runs = DWB_TRY(listRuns(*from, id));
    const QList<Episode> episodes = DWB_TRY(listEpisodes(*from, id));
    contents.judges = DWB_TRY(listJudges(*from));
    contents.ledgers = DWB_TRY(ledgersFor(*from, *from));
    contents.spentUsd = DWB_TRY(knownSpend(*from, id));
    DWB_TRY(copyRuns(*from, contents.runs, workspace,
                     {.refusesDepartures = refusesDepartures, .holdsLock = true}));
    const auto ids = DWB_TRY(workspace.writeFor<QList<qint64>>(
        [&](Database &database) { return adoptStandings(database, contents.runs, episodes); }));
    for (qsizetype index = 0; index < ids.size(); ++index)
        contents.episodes[ids[index]] = episodes[index];
    return contents;
}

} // namespace dwb
