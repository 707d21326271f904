#pragma once

#include "base/result.h"
#include "core/experiment.h"

namespace dwb {

// Which systems a contrast compares. Here a system is the runs that it pools.

using Pair = std::pair<qsizetype, qsizetype>;

// A condition ranks higher the more the agent is told. The levels of other factors all rank alike.
int rankOfLevel(const QString &factor, const QString &level);

// (0, 1), (0, 2), …, (1, 2), …
QList<Pair> allPairs(qsizetype systems);

// `gold` and `empty` are no systems. They stay only if fewer than `least` runs would be left without them.
QList<Run> withoutCalibration(QList<Run> runs, qsizetype least);

// For each system, its level of one of runFactors(). Empty if its runs do not say, or differ in it.
QStringList levelsOf(const QString &factor, const QList<QList<Run>> &systems);

// The pairs that differ in the contrast's factor alone, with its level A first. What one of the two does not
// say tells them not apart. It is an error if there is none.
Result<QList<Pair>> pairsOf(const Contrast &contrast, const QList<QList<Run>> &systems);

// Every contrast that has a pair among these, each in one direction.
QList<Contrast> contrastsAmong(const QList<QList<Run>> &systems);

} // namespace dwb
