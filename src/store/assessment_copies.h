#pragma once

#include "core/label.h"
#include "store/database.h"

#include <QSet>

namespace dwb {

// What judges, raters and readers have made of an attempt, as rows for copying between workspaces.
struct AssessmentRows
{
    QList<QVariantList> judgements;
    QList<QVariantList> calls;
    QList<QVariantList> labels;
    QList<QVariantList> sampleItems;
    QList<QVariantList> notes;
    QList<QVariantList> scanReplies;
    QList<QVariantList> scanResults;
    QList<QVariantList> turnVerdicts;
};

Result<AssessmentRows> loadAssessmentRows(Database &database, qint64 attemptId);
// Adds those that are new, and says whether any was. Their judges, scanners and samples must be there.
Result<bool> insertAssessmentRows(Database &database, qint64 attemptId, const AssessmentRows &rows);
// Those of the judges, scanners and samples that the rows need.
QSet<QString> keysNamedIn(const AssessmentRows &rows);

Result<void> renameRaters(AssessmentRows &rows, const std::function<Result<QString>(const Rater &)> &nameFor);

} // namespace dwb
