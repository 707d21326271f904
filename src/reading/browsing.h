#pragma once

#include "core/episode.h"
#include "core/experiment.h"
#include "core/mapping.h"
#include "store/workspace.h"

namespace dwb {

// What there is to filter by.
struct FilterChoices
{
    QList<Run> runs;
    QStringList difficulties; // The easiest first.
    QMap<QString, QStringList> tasksOfRepo;
    QStringList tags;
    QStringList scales = builtInScales();
    DisplayNames displayNames;
    QList<Scan> scans;

    bool operator==(const FilterChoices &) const = default;
};

// The repositories are slow to find, so those of `known` are kept while the tasks are the same.
Result<FilterChoices> loadFilterChoices(Database &database, const FilterChoices &known = {});

} // namespace dwb
