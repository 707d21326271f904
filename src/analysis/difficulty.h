#pragma once

#include "analysis/rates.h"

namespace dwb {

enum class Grouping {
    AsLabelled,
    MergeHardest, // Verified has only three tasks of over four hours.
};

QString difficultyGroup(const QString &label, Grouping grouping);
// Verified's labels from easy to hard, then others, then the unlabelled.
bool isEasier(const QString &group, const QString &other);

struct DifficultyTable
{
    QStringList groups;
    QList<QList<Rate>> rates; // By run, then by group.

    bool operator==(const DifficultyTable &) const = default;
};

DifficultyTable rateByDifficulty(const QList<QList<Episode>> &runs, Grouping grouping);

} // namespace dwb
