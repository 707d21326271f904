#pragma once

#include "analysis/endings.h"
#include "reading/queries.h"
#include "ui/kit/table_model.h"

namespace dwb {

// What the tables of the Runs page show.

Tone toneOf(const Episode &episode);

// The heading of the column that has these scales' means.
QString scoresHeading(const QStringList &scales);
QList<TableModel::Column> runColumns();
QList<TableRow> runRows(const ExperimentOverview &experiment);
inline constexpr int scoresColumn = 3;
inline constexpr int userCostColumn = 6;
inline constexpr int timeLeftColumn = 7;

QList<TableModel::Column> endingColumns();
QList<TableRow> endingRows(const QList<EndingGroup> &groups, const QList<Episode> &episodesOfRun);

QList<TableModel::Column> askingColumns();
QList<TableRow> askingRows(const QList<Episode> &episodesOfRun, const QList<Episode> &all, int dumpSize);

QList<TableModel::Column> episodeColumns();
QList<TableRow> episodeRows(const QList<Episode> &episodes, bool withRepeats);

} // namespace dwb
