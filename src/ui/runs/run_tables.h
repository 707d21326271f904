#pragma once

#include "services/queries.h"
#include "ui/table_model.h"

namespace dwb {

// What the two tables of the Runs page show.

// Short names: only the parts in which the runs differ.
QStringList runLabels(const QList<RunOverview> &runs);

QList<TableModel::Column> runColumns();
QList<TableRow> runRows(const QList<RunOverview> &runs);

QList<TableModel::Column> episodeColumns();
QList<TableRow> episodeRows(const QList<Episode> &episodes, bool withRepeats);

} // namespace dwb
