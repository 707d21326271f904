#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// How the levels of factors are named, ordered and drawn. What a figure says of a level comes first, then
// what the workspace says, and then the level's own name, order and colour.

// What a label, a colour or a place in the order is given for.
QString keyOfLevel(const QString &factor, const QString &level);
QString titleOfLevel(const Study &study, const QString &factor, const QString &level);

// Each once, and without the empty one.
QStringList orderedLevels(const Study &study, const QString &factor, QStringList levels);
// Those that the systems have of a factor of runs, or their episodes of a factor of tasks.
QStringList levelsIn(const Study &study, const QString &factor);

// Its level of the factor "run" is its name.
QString levelOfSystem(const System &system, const QString &factor);
QStringList levelsOfSystem(const System &system, const QStringList &factors);
// The factors of runs of which these have more than one known level.
QStringList factorsVaryingIn(const QList<System> &systems);
// A part for each level that the system's runs have of a factor of runs.
QList<System> splitByLevel(const Study &study, const System &system, const QString &factor);

// Of one of taskFactors(), or of a scan.
QString levelOfTask(const Study &study, const QString &factor, const Episode &episode);

// Whether these levels go from less to more, so that their colours go from pale to dark.
bool areOrdered(const QString &factor, const QStringList &levels);
// For levels that are shown together. Each has the style that it has in other figures, unless that is taken.
QList<Style> stylesOfLevels(const Study &study, const QString &factor, const QStringList &levels);
Style styleOfCondition(Condition condition);

// An error that lists the factors, unless this is one of them.
Result<void> checkFactor(const QString &factor, const QList<Scan> &scans = {});

} // namespace dwb
