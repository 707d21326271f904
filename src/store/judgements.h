#pragma once

#include "core/episode.h"
#include "store/database.h"

namespace dwb {

// Also brings the attempt's scores up to date.
Result<void> appendJudgement(Database &database, qint64 attemptId, qint64 judgeId, const QString &recipe,
                             const Judgement &judgement);
Result<void> summarizeJudgements(Database &database, qint64 attemptId, qint64 judgeId);

// Those that count, in the order in which they are shown.
Result<QList<Judgement>> loadJudgements(Database &database, qint64 attemptId, qint64 judgeId);
// The first with a value that any judge arrived at by this recipe, on any attempt of the episode.
Result<std::optional<Judgement>> findReusableJudgement(Database &database, qint64 episodeId,
                                                       const QString &recipe);

Result<bool> hasScoredAnything(Database &database, qint64 judgeId);

struct JudgedAttempt
{
    qint64 attemptId = 0;
    qint64 judgeId = 0;
};

Result<QList<JudgedAttempt>> listJudgedAttempts(Database &database);

// Reads the scores of episodes, from rows that are joined to their runs and to the table `scores`.
class ScoreReader
{
public:
    void readInto(Episode &episode, Row &row);

private:
    // What is keyed by rubric. Many episodes have the same, so they share one copy, which is parsed once.
    struct ByRubric
    {
        QMap<QString, JudgementStatus> statuses;
        QMap<QString, double> ratings;
        QStringList awaited;
    };

    const ByRubric &byRubric(Row &row);

    QHash<QStringList, ByRubric> m_parsed;
};

// The names in the scores that came from files.
Result<QStringList> listImportedScales(Database &database);

} // namespace dwb
