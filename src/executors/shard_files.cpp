#include "executors/shard_files.h"

#include "base/compression.h"
#include "base/files.h"
#include "base/folders.h"
#include "exchange/sharing/merging.h"
#include "sandbox/scratch_folder.h"
#include "store/episodes.h"
#include "store/fact_lists.h"
#include "store/judges.h"
#include "store/migrations.h"
#include "store/submissions.h"
#include "store/suites.h"

namespace dwb {
namespace {

// Those in `source`, for the tasks of the shard file's experiment.
Result<QList<std::pair<QString, FactList>>> factListsFor(Database &shardFile, Database &source)
{
    const QHash<QString, FactList> all = DWB_TRY(loadFactLists(source));
    const qint64 suiteId = DWB_TRY(listExperiments(shardFile)).value(0).suiteId;
    QList<std::pair<QString, FactList>> factLists;
    for (const QString &issue : DWB_TRY(loadTaskColumn(shardFile, suiteId, "problem_statement"))) {
        if (const auto factList = all.find(factListKeyOf(issue)); factList != all.end())
            factLists.emplaceBack(issue, *factList);
    }
    return factLists;
}

// The episodes are given under the ids of `runs`. Gives their ids in `database`.
Result<QList<qint64>> adoptShardStates(Database &database, const QList<Run> &runs,
                                       const QList<Episode> &episodes)
{
    QHash<qint64, qint64> runIds;
    for (const Run &run : runs)
        runIds[run.id] = DWB_TRY(findRunNamed(database, run.name)).value_or(Run()).id;
    QList<qint64> ids;
    for (const Episode &episode : episodes)
        ids << DWB_TRY(adoptShardState(database, runIds[episode.runId], episode));
    return ids;
}

Result<void> fillShardFile(const QString &path, Database &from, qint64 experimentId,
                           const QSet<qint64> &episodeIds)
{
    const auto shardFile = DWB_TRY(Workspace::open(path));
    const QList<Run> runs = DWB_TRY(listRuns(from, experimentId));
    QList<Episode> episodes = DWB_TRY(listEpisodes(from, experimentId));
    episodes.removeIf([&](const Episode &episode) { return !episodeIds.contains(episode.id); });
    DWB_TRY(copyRuns(from, runs, *shardFile, {.episodeIds = episodeIds}));
    const auto copied = DWB_TRY(shardFile->reader());
    const auto factLists = DWB_TRY(factListsFor(*copied, from));
    const qint64 copyId = DWB_TRY(listExperiments(*copied)).value(0).id;
    // A shard works where it is, and need not know the executor that has started it.
    Experiment definition = DWB_TRY(loadDefinition(*copied, copyId));
    definition.cluster.reset();
    return shardFile->write([&](Database &database) -> Result<void> {
        DWB_TRY(storeDefinition(database, copyId, definition));
        for (const auto &[issue, factList] : factLists)
            DWB_TRY(appendFactList(database, issue, factList));
        DWB_TRY(adoptShardStates(database, runs, episodes));
        return {};
    });
}

} // namespace

Result<QByteArray> packShardFile(const Workspace &workspace, Database &database, qint64 experimentId,
                                 const QSet<qint64> &episodeIds)
{
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    const auto folder = DWB_TRY(ScratchFolder::make(workspace.cacheFolder() + "/parcel-"));
    const QString path = folder->filePath("copy.dwb");
    DWB_TRY(database.atomically([&] { return fillShardFile(path, database, experimentId, episodeIds); }));
    if (QFile::exists(path + "-wal"))
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), path, qt_error_string());
    return compressed(DWB_TRY(readFile(path)));
}

Result<ShardFileContents> mergeShardFile(Workspace &workspace, const QByteArray &shardFile,
                                         bool refusesDepartures)
{
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    const auto folder = DWB_TRY(ScratchFolder::make(workspace.cacheFolder() + "/parcel-"));
    const QString path = folder->filePath("copy.dwb");
    const auto bytes = DWB_TRY(decompressed(shardFile));
    DWB_TRY(writeScratchFile(path, bytes));
    DWB_TRY(migrate(path, builtInMigrations()));
    const auto from = DWB_TRY(Database::open(path));
    ShardFileContents contents{DWB_TRY(listExperiments(*from)).value(0)};
    const qint64 id = contents.record.id;
    contents.definition = DWB_TRY(loadDefinition(*from, id));
    contents.runs = DWB_TRY(listRuns(*from, id));
    const QList<Episode> episodes = DWB_TRY(listEpisodes(*from, id));
    contents.judges = DWB_TRY(listJudges(*from));
    contents.factLists = DWB_TRY(factListsFor(*from, *from));
    contents.spentUsd = DWB_TRY(knownSpend(*from, id));
    DWB_TRY(copyRuns(*from, contents.runs, workspace,
                     {.refusesDepartures = refusesDepartures, .holdsLock = true}));
    const auto ids = DWB_TRY(workspace.writeFor<QList<qint64>>(
        [&](Database &database) { return adoptShardStates(database, contents.runs, episodes); }));
    for (qsizetype index = 0; index < ids.size(); ++index)
        contents.episodes[ids[index]] = episodes[index];
    return contents;
}

} // namespace dwb
