#pragma once

#include "core/episode.h"
#include "core/probe.h"
#include "formats/table_files.h"
#include "store/database.h"

namespace dwb {

// One episode's rows in the tidy tables `turns` and `questions`, without the columns that name the episode.
// A count has the name of the measure that it adds up to.
struct TidyDialogue
{
    QList<QJsonObject> turns;
    QList<QJsonObject> questions;
    int repliesBeforeFirstTurn = 0;
};

QList<TypedColumn> tidyTurnColumns();
QList<TypedColumn> tidyQuestionColumns();

// Absent if no dialogue is on record.
// `worths` are those of the episode's turns.
Result<std::optional<TidyDialogue>> loadTidyDialogue(Database &database, const Episode &episode,
                                                     qint64 judgeId, const QList<TurnWorth> &worths);

} // namespace dwb
