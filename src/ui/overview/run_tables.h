#pragma once

#include "analysis/endings.h"
#include "reading/queries.h"
#include "ui/kit/table_model.h"

namespace dwb {

// What the tables of the Overview show.

Tone toneOf(const Episode &episode);

// The heading of the column that has these scales' means.
QString scoresHeading(const QStringList &scales);
QList<TableModel::Column> runColumns();
QList<TableRow> runRows(const ExperimentOverview &experiment, const QStringList &scales);
inline constexpr int scoresColumn = 3;
inline constexpr int errorsColumn = 4;
inline constexpr int agentCostColumn = 5;
inline constexpr int userCostColumn = 6;

// Of the next two tables.
inline constexpr int thisRunColumn = 2;

QList<TableModel::Column> endingColumns();
QList<TableRow> endingRows(const QList<EndingGroup> &groups, const QList<Episode> &episodesOfRun);

QList<TableModel::Column> askingColumns();
QList<TableRow> askingRows(const QList<Episode> &episodesOfRun, const QList<Episode> &all, int dumpSize);

} // namespace dwb
