#pragma once

#include "core/experiment.h"

#include <functional>

namespace dwb {

// How the window and the figures name runs by their factors. Data files and commands use the plain keys.

// "Scaffold", "Difficulty" and so on.
QString factorTitle(const QString &factor);
// "First message only" for first-message-only. A model keeps its name.
QString levelTitle(const QString &factor, const QString &level);

// For each run, its level of one of runFactors(). Empty where the run does not say.
QStringList levelOfEach(const QString &factor, const QList<Run> &runs);
// Each once. Conditions go from the least that the agent is told to the most.
QStringList levelsAmong(const QString &factor, const QList<Run> &runs);
QStringList varyingFactors(const QList<Run> &runs);

using LevelTitle = std::function<QString(const QString &factor, const QString &level)>;

// For each run, its levels of these factors.
QStringList titlesByLevels(const QStringList &factors, const QList<Run> &runs,
                           const LevelTitle &titleOf = levelTitle);
// For each run, the levels that tell it from the others, such as "gpt-5 · Dialogue". No two are the same.
QStringList runTitles(const QList<Run> &runs, const LevelTitle &titleOf = levelTitle);

} // namespace dwb
