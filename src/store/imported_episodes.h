#pragma once

#include "core/imported.h"
#include "store/events.h"

namespace dwb {

// What one source says of one episode, in brief.
struct Claim
{
    qint64 attemptId = 0;
    QString taskId;
    std::optional<int> repeat;
    QString trial;
    QString sourceKey;
    SourceKind kind = SourceKind::Plain;
    QJsonObject facts;
};

// Those of a run that stand: the latest from each source, oldest first.
Result<QList<Claim>> listClaims(Database &database, qint64 runId);

// An episode as it is stored. Making it is most of the work, and needs no workspace.
struct PackedEpisode
{
    QJsonObject facts;
    EventPack events;
    std::optional<Verdict> verdict;
};

Result<PackedEpisode> packEpisode(const ImportedEpisode &episode);
// Adds an attempt with the episode's events, patch and verdict. Leaves the summary as it is.
Result<qint64> storeClaim(Database &database, qint64 episodeId, const Claim &claim,
                          const PackedEpisode &episode);
// Makes the episode if it is new.
Result<qint64> importedEpisodeId(Database &database, qint64 runId, const QString &taskId, int repeat);
// The order in which the sources came matters only among those of one kind, where the later one counts.
// Without any claim, the summary stays.
Result<void> summarizeImported(Database &database, qint64 episodeId);

// Records that the source no longer speaks of the episode. What it said stays on record.
Result<void> withdrawClaim(Database &database, qint64 episodeId, const QString &sourceKey);

// The trial of a claim that no file made: a list of successes leaves the task out. It can be taken back.
inline constexpr QLatin1String inferredTrial("(inferred)");
// The episode goes too, if nothing else is known of it.
Result<void> withdrawInferredClaims(Database &database, qint64 episodeId, const QString &sourceKey);

// Any episode, launched or imported, as an export would tell it. No kinds of event stands for all.
Result<ImportedEpisode> loadWhole(Database &database, const Episode &episode,
                                  const QByteArrayList &kinds = {});

} // namespace dwb
