#pragma once

#include "core/report.h"
#include "reading/browsing.h"
#include "ui/session/shared_selection.h"

namespace dwb {

// What the Compare page wants to see. It is loaded off the GUI thread.
struct CompareRequest
{
    Exhibit exhibit;
    // Absent while a saved exhibit keeps its own runs and tasks.
    std::optional<SharedSelection> shared;
    bool hasChosenPairs = false; // Until then, the contrast follows the runs.
    FilterChoices known;
};

struct CompareAnswer
{
    FilterChoices choices;
    QList<Exhibit> saved;
    Selection selection;
    Report report;
    int unansweredRuns = 0; // They are selected, but left out since nobody answers in them.
};

// What may come a moment after the chart.
struct CompareExtras
{
    Table table;
    std::optional<Contrast> contrast; // That is summed up below the chart, if any.
    Table summary;
    QMap<QString, QString> missingByKind; // As missingDataByKind() gives them.
};

Result<CompareAnswer> loadComparison(Database &database, const CompareRequest &request);
Result<CompareExtras> loadCompareExtras(Database &database, const CompareRequest &request);

} // namespace dwb
